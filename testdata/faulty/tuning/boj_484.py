import sys, heapq
INF = int(1e9)

def dijkstra(start):
    hq = []
    heapq.heappush(hq, (0, start))
    distance[start] = 0
    while hq:
        dist, now = heapq.heappop(hq)
        if distance[now] < dist:
            continue
        for v, w in graph[now]:
            cost = dist + w
            if cost < distance[v]:
                distance[v] = cost
                heapq.heappush(hq, (cost, v))

n, m = map(int, sys.stdin.readline().split())
graph = [[] for _ in range(101)]
distance = [INF] * 101

# 사다리, 뱀 : 비용 0
for _ in range(n + m):
    x, y = map(int, sys.stdin.readline().split())
    graph[x].append((y, 0))

# 주사위 : 비용 1
for i in range(1, 100):
    for d in range(1, 7):
        if i + d <= 100:
            graph[i].append((i + d, 1))

dijkstra(1)
print(distance[100])
