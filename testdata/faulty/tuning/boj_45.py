from collections import deque


def bfs(start):
    queue = deque([start])
    visited[start] = 0
    while queue:
        v = queue.popleft()
        for w in range(v + 1, v + 7):
            if visited[w] == -1 and w <= 100:
                to = graph[w]
                if visited[to] == -1:
                    visited[to] = visited[v] + 1
                    queue.append(to)


a, b = map(int, input().split())
graph = list(range(101))
visited = [-1 for _ in range(101)]
for _ in range(a + b):
    p, q = map(int, input().split())
    graph[p] = q
bfs(1)
print(visited[100])
