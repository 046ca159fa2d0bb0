from collections import deque


def bfs():
    queue = deque()
    queue.append(1)
    dist[1] = 0
    while queue:
        x = queue.popleft()
        for nx in range(x + 1, min(x + 6, 100) + 1):
            if dist[nx] != -1:
                continue
            dist[nx] = dist[x] + 1
            queue.append(nx)
            if graph[nx] and dist[graph[nx]] == -1:
                dist[graph[nx]] = dist[nx]
                queue.append(graph[nx])
    return dist[100]


N, M = map(int, input().split())
graph = [0] * 101
dist = [-1] * 101
for i in range(N + M):
    s, e = map(int, input().split())
    graph[s] = e
print(bfs())
