from heapq import heappush, heappop
from typing import List

class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        N = len(board)
        goal = N ** 2

        def cell(k):
            a, b = divmod(k - 1, N)
            return board[~a][~b if a & 1 else b]

        def h(k):
            return (goal - k + 5) // 6

        # A*
        g = {1: 0}
        openset = [(h(1), -1)]
        while openset:
            _, k = heappop(openset)
            k = -k
            if k == goal:
                return g[k]
            for nb in range(k + 1, k + 7):
                if nb > goal:
                    break
                if cell(nb) > 0:
                    nb = cell(nb)
                if g[k] + 1 < g.get(nb, float("inf")):
                    g[nb] = g[k] + 1
                    heappush(openset, (g[nb] + h(nb), -nb))
        return -1
