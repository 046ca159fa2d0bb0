import heapq
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        goal = n ** 2

        def cell(label):
            r = n - 1 - (label - 1) // n
            c = (label - 1) % n
            if r % 2 == 0:
                c = n - 1 - c
            return board[r][c]

        def h(label):
            # rolls left to the goal
            return (goal - label + 5) // 6

        g = {1: 0}
        open_list = [(h(1), 1)]
        while open_list:
            _, u = heapq.heappop(open_list)
            if u == goal:
                return g[u]
            for v in range(u + 1, min(u + 6, goal) + 1):
                w = cell(v)
                if w == -1:
                    w = v
                if g[u] + 1 < g.get(w, float("inf")):
                    g[w] = g[u] + 1
                    heapq.heappush(open_list, (g[w] + h(w), w))
        return -1
