import heapq
import sys
input = sys.stdin.readline

N, M = map(int, input().split())
graph = [[(j, 1) for j in range(i + 1, i + 7) if j <= 100] for i in range(101)]

for _ in range(N):
    x, y = map(int, input().split())
    graph[x] = [(y, 1)]
for _ in range(N):
    u, v = map(int, input().split())
    graph[u] = [(v, 0)]

# 다익스트라
distance = [int(1e9)] * 101
distance[1] = 0
heap = [(0, 1)]
while heap:
    dist, node = heapq.heappop(heap)
    if distance[node] < dist:
        continue
    for nxt, w in graph[node]:
        if dist + w < distance[nxt]:
            distance[nxt] = dist + w
            heapq.heappush(heap, (dist + w, nxt))

print(distance[100])
