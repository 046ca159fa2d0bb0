from functools import lru_cache
from typing import List
import math


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        size = len(board)
        last = size ** 2
        shortcuts = {}
        label = 1
        for i, row in enumerate(reversed(board)):
            for val in (reversed(row) if i & 1 else row):
                if val > 0:
                    shortcuts[label] = val
                label += 1

        path = set()

        @lru_cache(None)
        def helper(cell):
            if cell + 6 >= last:
                return 1
            path.add(cell)
            best = math.inf
            for roll in (1, 2, 3, 4, 5, 6):
                land = shortcuts.get(cell + roll, cell + roll)
                if land not in path:
                    best = min(best, 1 + helper(land))
            path.remove(cell)
            return best

        res = helper(1)
        return -1 if res == math.inf else res
