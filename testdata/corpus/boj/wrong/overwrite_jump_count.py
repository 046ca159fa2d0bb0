# bug: A jump's destination is not tested for visited, so its count is overwritten by a larger one.
# true: too-high overwrites-distance marks-landing-only overwrites:25
from collections import deque

n, m = map(int, input().split())
graph = [0] * 101
for _ in range(n + m):
    a, b = map(int, input().split())
    graph[a] = b

count = [0] * 101
visited = [False] * 101
q = deque([1])
while q:
    x = q.popleft()
    if x == 100:
        break
    for i in range(1, 7):
        nx = x + i
        if nx <= 100 and not visited[nx]:
            visited[nx] = True
            if graph[nx]:
                nx = graph[nx]
                visited[nx] = True
            count[nx] = count[x] + 1
            q.append(nx)
print(count[100])
