import sys
from collections import deque
input = sys.stdin.readline

def bfs():
    q = deque([1])
    visited[1] = True
    while q:
        now = q.popleft()
        if now == 100:
            return board[100]
        for dice in range(1, 7):
            nxt = now + dice
            if nxt > 100 or visited[nxt]:
                continue
            visited[nxt] = True
            # 사다리
            if nxt in ladder:
                nxt = ladder[nxt]
            # 뱀
            elif nxt in snake:
                nxt = snake[nxt]
            visited[nxt] = True
            board[nxt] = board[now] + 1
            q.append(nxt)

N, M = map(int, input().split())
ladder = dict()
snake = dict()
for _ in range(N):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(M):
    u, v = map(int, input().split())
    snake[u] = v

board = [0] * 101
visited = [False] * 101
print(bfs())
