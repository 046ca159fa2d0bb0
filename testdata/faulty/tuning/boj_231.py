import heapq
import sys
input = sys.stdin.readline


def dijkstra(graph, start):
    distance = {start: 0}
    heap = [(0, start)]
    while heap:
        d, node = heapq.heappop(heap)
        if d > distance[node]:
            continue
        for adj, weight in graph[node]:
            if adj not in distance or d + weight < distance[adj]:
                distance[adj] = d + weight
                heapq.heappush(heap, (d + weight, adj))
    return distance


def main():
    n, m = map(int, input().split())
    graph = [[] for _ in range(101)]
    for _ in range(n + m):
        src, dst = map(int, input().split())
        graph[src].append((dst, 1))
    for node in range(1, 100):
        if not graph[node]:
            graph[node] = [(node + k, 1) for k in range(1, 6) if node + k <= 100]
    print(dijkstra(graph, 1)[100])


if __name__ == "__main__":
    main()
