import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
ladder = {}
snake = {}
for _ in range(n):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    snake[u] = v

visited = [False] * 101
dist = [0] * 101
dx = [1, 2, 3, 4, 5, 6]


def bfs(start):
    q = deque([start])
    visited[start] = True
    while q:
        now = q.popleft()
        # print(now, dist[now])
        for i in range(6):
            nx = now + dx[i]
            if nx < 1 or nx > 100:
                continue
            if nx in ladder.keys():  # 사다리
                up = ladder[nx]
                if not visited[up]:
                    visited[up] = True
                    dist[up] = dist[now] + 1
                    q.append(up)
            elif nx in snake.keys():  # 뱀
                down = snake[nx]
                if not visited[down]:
                    visited[down] = True
                    dist[down] = dist[now] + 1
            else:  # 일반 칸
                if not visited[nx]:
                    visited[nx] = True
                    dist[nx] = dist[now] + 1
                    q.append(nx)


bfs(1)
print(dist[100])
