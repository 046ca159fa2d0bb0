import sys
import heapq
input = sys.stdin.readline


def dijkstra(start):
    distance = [int(1e9)] * 101
    distance[start] = 0
    heap = [(0, start)]
    while heap:
        dist, node = heapq.heappop(heap)
        if distance[node] < dist:
            continue
        for nxt, weight in graph[node]:
            cost = dist + weight
            if cost < distance[nxt]:
                distance[nxt] = cost
                heapq.heappush(heap, (cost, nxt))
    return distance


n, m = map(int, input().split())
graph = [[] for _ in range(101)]
for i in range(1, 100):
    for j in range(i + 1, min(i + 6, 100) + 1):
        graph[i].append((j, 1))
for _ in range(n + m):
    s, e = map(int, input().split())
    graph[s].append((e, 0))

print(dijkstra(1)[100])
