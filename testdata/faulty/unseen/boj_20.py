import sys
from collections import deque
read = sys.stdin.readline

def bfs():
    queue = deque()
    queue.append(1)
    while queue:
        here = queue.popleft()
        for noon in dice:
            there = here + noon
            if there <= 100 and cnt[there] == 0:
                cnt[there] = cnt[here] + 1
                if there in up:      # 사다리 타기
                    cnt[up[there]] = cnt[there]
                    queue.append(up[there])
                elif there in down:  # 뱀 타기
                    cnt[down[there]] = cnt[there]
                    queue.append(down[there])
                else:
                    queue.append(there)

dice = [1, 2, 3, 4, 5, 6]
N, M = map(int, read().split())
up = dict(tuple(map(int, read().split())) for _ in range(N))
down = dict(tuple(map(int, read().split())) for _ in range(M))
cnt = [0 for _ in range(101)]
bfs()
print(cnt[100])
