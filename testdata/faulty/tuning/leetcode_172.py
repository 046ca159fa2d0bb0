import heapq
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        # A*
        size = len(board)
        target = size ** 2
        shortcuts = {}
        num = 1
        cols = list(range(size))
        for r in reversed(range(size)):
            for c in cols:
                if board[r][c] > 0:
                    shortcuts[num] = board[r][c]
                num += 1
            cols.reverse()

        def h(sq):
            return (target - sq + 5) // 6

        g = {1: 0}
        open_list = [(h(1), 1)]
        while open_list:
            _, sq = heapq.heappop(open_list)
            if sq == target:
                return g[sq]
            for roll in (1, 2, 3, 4, 5, 6):
                if sq + roll > target:
                    break
                to = shortcuts.get(sq + roll, sq + roll)
                if to not in g or g[sq] + 1 < g[to]:
                    g[to] = g[sq] + 1
                    heapq.heappush(open_list, (g[to] + h(to), to))
        return -1
