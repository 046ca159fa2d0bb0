import heapq
from typing import List

class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        line = []
        for k, row in enumerate(board[::-1]):
            line += row[::-1] if k & 1 else row
        warp = {}
        for i, v in enumerate(line):
            if v - 1 > 0:
                warp[i] = v - 1
        end = len(line) - 1

        def settle(p):
            used = set()
            while p in warp and p not in used:
                used.add(p)
                p = warp[p]
            return p

        best = {0: 0}
        h = [(0, 0)]
        while h:
            c, p = heapq.heappop(h)
            if p == end:
                return c
            for q in range(p + 1, min(p + 6, end) + 1):
                q = settle(q)
                if c + 1 < best.get(q, float("inf")):
                    best[q] = c + 1
                    heapq.heappush(h, (c + 1, q))
        return -1
