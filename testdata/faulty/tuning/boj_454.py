import heapq
import sys

INF = float("inf")
GOAL = 100


def dijkstra(graph, src):
    best = [INF] * len(graph)
    best[src] = 0
    pq = [(0, src)]
    while pq:
        cost, v = heapq.heappop(pq)
        if best[v] < cost:
            continue
        for nv, w in graph[v]:
            if cost + w < best[nv]:
                best[nv] = cost + w
                heapq.heappush(pq, (best[nv], nv))
    return best


def solve():
    n, m = map(int, sys.stdin.readline().split())
    graph = [[] for _ in range(GOAL + 1)]
    for _ in range(n + m):
        s, e = map(int, sys.stdin.readline().split())
        graph[s].append((e, 0))
    for v in range(1, GOAL):
        for step in range(1, 7):
            if v + step <= GOAL:
                graph[v].append((v + step, 1))
    return dijkstra(graph, 1)[GOAL]


if __name__ == "__main__":
    print(solve())
