from collections import deque

N, M = map(int, input().split())
graph = [[None] * 10 for _ in range(10)]
dist = [[-1] * 10 for _ in range(10)]
# dx = [-1, 1, 0, 0]
# dy = [0, 0, -1, 1]

for _ in range(N + M):
    s, e = map(int, input().split())
    if s % 10 == 0:
        r, c = s // 10 - 1, 9
    else:
        r, c = s // 10, s % 10 - 1
    graph[r][c] = divmod(e, 10)

queue = deque()
queue.append((0, 0))
dist[0][0] = 0
while queue:
    r, c = queue.popleft()
    for k in range(1, 7):
        nr = r
        nc = c + k
        if nc >= 10:  # 다음 줄
            nr += 1
            nc -= 10
        if nr >= 10:
            continue
        if graph[nr][nc] != None:
            nr, nc = graph[nr][nc]
        if dist[nr][nc] == -1:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))

# for row in dist:
#     print(*row)
print(dist[9][9])
