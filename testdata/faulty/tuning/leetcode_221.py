import heapq
from collections import defaultdict


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        N = len(board)
        src, dst = 1, N ** 2
        graph = defaultdict(list)

        for i, row in enumerate(board[::-1]):
            for j, val in enumerate(row[::-1] if i & 1 else row):
                u = i * N + j + 1
                if val > 0:
                    graph[u].append((val, 0))
                for v in range(u + 1, min(u + 6, dst) + 1):
                    graph[u].append((v, 1))

        # dijkstra, same as network delay time
        minHeap = [(0, src)]
        visit = set()
        while minHeap:
            w1, n1 = heapq.heappop(minHeap)
            if n1 == dst:
                return w1
            if n1 in visit:
                continue
            visit.add(n1)
            for n2, w2 in graph[n1]:
                heapq.heappush(minHeap, (w1 + w2, n2))
        return -1
