import sys
from collections import deque
input = sys.stdin.readline

N, M = map(int, input().split())
ladder = {}
snake = {}
for _ in range(N):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(M):
    u, v = map(int, input().split())
    snake[u] = v

visited = [False] * 101

def bfs():
    q = deque([(1, 0)])
    visited[1] = True
    while q:
        now, cnt = q.popleft()
        if now == 100:
            return cnt
        for dice in range(1, 7):
            nxt = now + dice
            if nxt > 100 or visited[nxt]:
                continue
            visited[nxt] = True
            # 사다리
            if nxt in ladder:
                q.append((ladder[nxt], cnt + 1))
            # 뱀
            elif nxt in snake:
                q.append((snake[nxt], cnt + 1))
            q.append((nxt, cnt + 1))

print(bfs())
