from typing import List
import math


class Solution:
    def flatten(self, board):
        cells = []
        for r in range(len(board) - 1, -1, -1):
            if r % 2 == 1:
                cells += board[r][::-1]
            else:
                cells += board[r]
        return cells

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = self.flatten(board)
        land = [i if c == -1 else c - 1 for i, c in enumerate(cells)]
        togo = [math.inf] * len(cells)
        togo[-1] = 0
        prev = None
        while prev != togo:
            prev = togo[:]
            for i in reversed(range(len(cells) - 1)):
                togo[i] = 1 + min(togo[j] for j in land[i + 1:i + 7])
                if togo[i] > n * n:
                    togo[i] = math.inf
            # print(togo)
        return -1 if togo[0] == math.inf else togo[0]
