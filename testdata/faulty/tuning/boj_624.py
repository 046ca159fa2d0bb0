import heapq
from math import ceil

INF = float('inf')
n, m = map(int, input().split())
jumps = [tuple(map(int, input().split())) for _ in range(n + m)]
jumps.append((100, 100))


def walk(a, b):
    return ceil((b - a) / 6)


# 정점: 1, 각 도착점, 100
nodes = [1] + [e for s, e in jumps]
graph = {v: [] for v in nodes}
for v in nodes:
    for s, e in jumps:
        if s > v:
            graph[v].append((walk(v, s), e))

dist = dict.fromkeys(nodes, INF)
dist[1] = 0
heap = [(0, 1)]
while heap:
    c, v = heapq.heappop(heap)
    if c > dist[v]:
        continue
    for w, e in graph[v]:
        if c + w < dist[e]:
            dist[e] = c + w
            heapq.heappush(heap, (c + w, e))

print(dist[100])
