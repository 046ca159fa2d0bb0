import heapq
import math
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        """
        A* search. f = g + h
        Time: O(n^2 log n)
        """
        cells = [None]
        for i, row in enumerate(reversed(board)):
            cells.extend(reversed(row) if i & 1 else row)
        goal = len(cells) - 1

        def h(sq):
            return math.ceil((goal - sq) / 6)

        g = {1: 0}
        open_set = [(h(1), 1)]
        while open_set:
            _, sq = heapq.heappop(open_set)
            if sq == goal:
                return g[sq]
            for roll in range(1, 7):
                if sq + roll > goal:
                    break
                nb = cells[sq + roll] if cells[sq + roll] != -1 else sq + roll
                tentative = g[sq] + 1
                if tentative < g.get(nb, math.inf):
                    g[nb] = tentative
                    heapq.heappush(open_set, (tentative + h(nb), nb))
        return -1
