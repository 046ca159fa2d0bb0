import heapq
from collections import defaultdict

class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)
        label2val = {}
        k = 1
        for i, row in enumerate(reversed(board)):
            for v in (row if i % 2 == 0 else reversed(row)):
                label2val[k] = v
                k += 1

        adj = defaultdict(list)
        for u in range(1, n ** 2):
            for v in range(u + 1, min(u + n, n ** 2) + 1):
                adj[u].append(v)
                if label2val[v] != -1:
                    adj[u].append(label2val[v])

        h = [(0, 1)]
        done = set()
        while h:
            d, u = heapq.heappop(h)
            if u == n ** 2:
                return d
            if u in done:
                continue
            done.add(u)
            for v in adj[u]:
                heapq.heappush(h, (d + 1, v))
        return -1
