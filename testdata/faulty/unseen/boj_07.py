import sys
import heapq
input = sys.stdin.readline
INF = int(1e9)


def dijkstra(start):
    distance = [INF] * 101
    distance[start] = 0
    pq = [(0, start)]
    while pq:
        dist, now = heapq.heappop(pq)
        if distance[now] < dist:
            continue
        for nxt, w in graph[now]:
            cost = dist + w
            if cost < distance[nxt]:
                distance[nxt] = cost
                heapq.heappush(pq, (cost, nxt))
    return distance


n, m = map(int, input().split())
graph = [[] for _ in range(101)]
for i in range(1, 100):
    for j in range(i + 1, min(i + 6, 100) + 1):
        graph[i].append((j, 1))

for _ in range(n + m):
    a, b = map(int, input().split())
    graph[a].append((b, 0))

print(dijkstra(1)[100])
