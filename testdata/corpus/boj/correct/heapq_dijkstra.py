import heapq
import sys

INF = int(1e9)
n, m = map(int, sys.stdin.readline().split())
graph = [[] for _ in range(101)]
for _ in range(n + m):
    a, b = map(int, sys.stdin.readline().split())
    graph[a].append((b, 0))
for i in range(1, 100):
    if not graph[i]:  # 뱀도 사다리도 없는 칸에서만 주사위
        graph[i] = [(i + d, 1) for d in range(1, 7) if i + d <= 100]

distance = [INF] * 101
distance[1] = 0
heap = [(0, 1)]
while heap:
    cost, now = heapq.heappop(heap)
    if distance[now] < cost:
        continue
    for nxt, w in graph[now]:
        if cost + w < distance[nxt]:
            distance[nxt] = cost + w
            heapq.heappush(heap, (cost + w, nxt))
print(distance[100])
