import sys
input = sys.stdin.readline
INF = int(1e9)

N, M = map(int, input().split())
go = list(range(101))
for _ in range(N+M):
    s, e = map(int, input().split())
    go[s] = e

graph = [[INF]*101 for _ in range(101)]
for a in range(1, 101):
    graph[a][a] = 0
    for dice in (1,2,3,4,5,6):
        if a+dice <= 100 and go[a+dice] != a:
            graph[a][go[a+dice]] = 1

# 플로이드 워셜
for a in range(1, 101):
    for b in range(1, 101):
        for k in range(1, 101):
            if graph[a][k] + graph[k][b] < graph[a][b]:
                graph[a][b] = graph[a][k] + graph[k][b]

print(graph[1][100])
