from collections import deque
import sys


def solve(warp):
    seen = set()
    dq = deque()
    dq.append([1, 0])

    while len(dq) > 0:
        cur, turn = dq.popleft()
        if cur == 100:
            return turn
        if cur in seen:
            continue
        seen.add(cur)

        if warp[cur] != 0:
            dq.append([warp[cur], turn])
            continue

        for k in range(1, 7):
            if cur + k <= 100:
                dq.append([cur + k, turn + 1])
    return -1


if __name__ == "__main__":
    N, M = map(int, sys.stdin.readline().rstrip().split())
    warp = [0] * 101

    for _ in range(N + M):
        s, e = map(int, sys.stdin.readline().rstrip().split())
        warp[s] = e

    result = solve(warp)
    print(result)
