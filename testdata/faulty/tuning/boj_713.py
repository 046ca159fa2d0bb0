import sys
from collections import deque


def solution(jumps):
    came_from = {}
    starts = set()
    for s, e in jumps:
        came_from[e] = s
        starts.add(s)

    # 100에서 거꾸로 내려간다
    left = [None] * 101
    left[100] = 0
    q = deque([100])
    while q:
        cur = q.popleft()
        landed = came_from.get(cur, cur)
        before = [landed - d for d in range(1, 7)]
        for p in before:
            if p < 1 or p in starts:
                continue
            if left[p] is None:
                left[p] = left[cur] + 1
                q.append(p)
    return left[1]


if __name__ == "__main__":
    data = sys.stdin.read().split()
    n, m = int(data[0]), int(data[1])
    jumps = []
    for i in range(n + m):
        jumps.append((int(data[2 + 2 * i]), int(data[3 + 2 * i])))
    print(solution(jumps))
