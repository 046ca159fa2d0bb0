import sys
import heapq
input = sys.stdin.readline
INF = int(1e9)


def dijkstra(start):
    q = []
    heapq.heappush(q, (0, start))
    distance[start] = 0
    while q:
        dist, now = heapq.heappop(q)
        if distance[now] < dist:
            continue
        for i in graph[now]:
            cost = dist + i[1]
            if cost < distance[i[0]]:
                distance[i[0]] = cost
                heapq.heappush(q, (cost, i[0]))


n, m = map(int, input().split())
graph = [[] for _ in range(101)]
distance = [INF] * 101

# 주사위 간선
for a in range(1, 100):
    for b in range(a + 1, min(a + 6, 100) + 1):
        graph[a].append((b, 1))

# 사다리, 뱀 간선
for _ in range(n + m):
    a, b = map(int, input().split())
    graph[a].append((b, 0))

dijkstra(1)
print(distance[100])
