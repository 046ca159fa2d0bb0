from functools import lru_cache
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [None]
        for i, row in enumerate(reversed(board)):
            cells += row if i % 2 == 0 else row[::-1]
        last = len(cells) - 1

        @lru_cache(None)
        def f(i):
            if i == last:
                return 0
            options = []
            for j in range(i + 1, min(i + 6, last) + 1):
                dest = j if cells[j] == -1 else cells[j]
                if dest > i:
                    options.append(1 + f(dest))
            return min(options, default=float("inf"))

        res = f(1)
        return res if res < float("inf") else -1
