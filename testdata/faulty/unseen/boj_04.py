import heapq
import sys

INF = int(1e9)
n, m = map(int, sys.stdin.readline().split())
move = list(range(101))
for _ in range(n + m):
    s, e = map(int, sys.stdin.readline().split())
    move[s] = e

graph = [[] for _ in range(101)]
for i in range(1, 100):
    for k in range(i + 1, min(i + 6, 100) + 1):
        graph[i].append((move[k], 1))


def dijkstra(start):
    distance = [INF] * 101
    distance[start] = 0
    h = [(-start, 0)]
    while h:
        now, d = heapq.heappop(h)
        now = -now
        if now == 100:
            return d
        if distance[now] < d:  # 이미 처리된 노드
            continue
        for nxt, w in graph[now]:
            cost = d + w
            if cost < distance[nxt]:
                distance[nxt] = cost
                heapq.heappush(h, (-nxt, cost))


print(dijkstra(1))
