import heapq, sys
input = sys.stdin.readline
INF = int(1e9)

N, M = map(int, input().split())
graph = [[] for _ in range(101)]
for i in range(1, 100):
    for j in range(i+1, min(i+7, 101)):
        graph[i].append((j, 1))  # 주사위
for _ in range(N+M):
    x, y = map(int, input().split())
    graph[x].append((y, 0))  # 사다리, 뱀

def dijkstra(start):
    distance = [INF]*101
    distance[start] = 0
    hq = [(0, start)]
    while hq:
        dist, now = heapq.heappop(hq)
        if distance[now] < dist: continue
        for nxt, w in graph[now]:
            cost = dist + w
            if cost < distance[nxt]:
                distance[nxt] = cost
                heapq.heappush(hq, (cost, nxt))
    return distance

print(dijkstra(1)[100])
