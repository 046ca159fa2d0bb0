import sys
from collections import deque
input = sys.stdin.readline

def to_xy(num):
    return (num - 1) // 10, (num - 1) % 10

def bfs(sx, sy):
    queue = deque([(sx, sy)])
    dist[sx][sy] = 0
    while queue:
        x, y = queue.popleft()
        for dy in range(1, 7):
            nx, ny = x, y + dy
            if ny >= 10:  # 다음 줄로
                nx += 1
                ny -= 10
            if 0 <= nx < 10 and 0 <= ny < 10:
                if graph[nx][ny]:
                    nx, ny = to_xy(graph[nx][ny])
                if dist[nx][ny] == -1:
                    dist[nx][ny] = dist[x][y] + 1
                    queue.append((nx, ny))
    return dist[9][9]

N, M = map(int, input().split())
graph = [[0 for _ in range(10)] for _ in range(10)]
dist = [[-1] * 10] * 10
for _ in range(N + M):
    s, e = map(int, input().split())
    r, c = to_xy(s)
    graph[r][c] = e

print(bfs(0, 0))
