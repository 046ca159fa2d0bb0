import heapq
import sys

INF = int(1e9)  # 무한을 의미하는 값으로 10억을 설정

# 사다리의 개수, 뱀의 개수를 입력받기
n, m = map(int, sys.stdin.readline().split())
graph = [[] for i in range(101)]
distance = [INF] * 101

# 모든 간선 정보를 입력받기
for _ in range(n + m):
    a, b = map(int, sys.stdin.readline().split())
    graph[a].append((b, 0))
    graph[b].append((a, 0))

for node in range(1, 100):
    if len(graph[node]) == 0:
        for dice in range(1, 7):
            if node + dice <= 100:
                graph[node].append((node + dice, 1))


def dijkstra(start):
    q = []
    heapq.heappush(q, (1, start))
    distance[start] = 1
    while q:
        dist, now = heapq.heappop(q)
        # 이미 처리된 적이 있는 노드라면 무시
        if distance[now] < dist:
            continue
        for i in graph[now]:
            cost = dist + i[1]
            if cost < distance[i[0]]:
                distance[i[0]] = cost
                heapq.heappush(q, (cost, i[0]))


dijkstra(1)
print(distance[100])
