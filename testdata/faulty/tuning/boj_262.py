import sys
import heapq
input = sys.stdin.readline
INF = int(1e9)


def dijkstra(start):
    distance = [INF] * 101
    distance[start] = 0
    hq = [(0, start)]
    while hq:
        dist, now = heapq.heappop(hq)
        if distance[now] < dist:
            continue
        for node, w in graph[now]:
            cost = dist + w
            if cost < distance[node]:
                distance[node] = cost
                heapq.heappush(hq, (cost, node))
    return distance


N, M = map(int, input().split())
graph = [[] for _ in range(101)]

# 주사위
for i in range(1, 100):
    for j in range(1, 7):
        if i + j <= 100:
            graph[i].append((i + j, 1))

# 사다리, 뱀
for _ in range(N + M):
    a, b = map(int, input().split())
    graph[a].append((b, 0))

print(dijkstra(1)[100])
