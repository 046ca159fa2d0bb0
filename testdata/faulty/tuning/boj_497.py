from collections import deque

def bfs():
    queue = deque([(0, 0)])
    visited[0][0] = 1
    while queue:
        r, c = queue.popleft()
        for k in range(1, 7):
            nr, nc = r, c + k
            if nc >= 10:    # 다음 줄로
                nr += 1
                nc -= 10
            if nr >= 10:
                continue
            if graph[nr][nc] != 0:
                nr, nc = graph[nr][nc]
            if 0 <= nr < 10 and 0 <= nc < 10 and not visited[nr][nc]:
                visited[nr][nc] = visited[r][c] + 1
                queue.append((nr, nc))

N, M = map(int, input().split())
graph = [[0] * 10 for _ in range(10)]
visited = [[0] * 10 for _ in range(10)]

for _ in range(N):
    x, y = map(int, input().split())
    graph[x // 10][x % 10] = (y // 10, y % 10)
for _ in range(M):
    u, v = map(int, input().split())
    graph[u // 10][u % 10] = (v // 10, v % 10)

bfs()
# for row in visited:
#     print(*row)
print(visited[9][9])
