N, M = map(int, input().split())
edges = []

# ladders and snakes cost nothing
for i in range(N + M):
    x, y = map(int, input().split())
    edges.append([x, y, 0])

# dice costs 1
for i in range(1, 95):
    for j in range(1, 7):
        edges.append([i, i + j, 1])

D = {}
for e in edges:
    D[e[0]] = float('inf')
    D[e[1]] = float('inf')
D[1] = 0

# bellman ford
for _ in range(99):
    for u, v, w in edges:
        if D[u] + w < D[v]:
            D[v] = D[u] + w

print(D[100])
