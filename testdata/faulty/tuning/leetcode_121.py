from functools import lru_cache
import math
import sys
sys.setrecursionlimit(3000)


class Solution:
    def snakesAndLadders(self, board):
        N = len(board)
        where = {}
        label = 1
        cols = list(range(N))
        for r in reversed(range(N)):
            for c in cols:
                where[label] = (r, c)
                label += 1
            cols.reverse()

        @lru_cache(None)
        def f(x):
            if x == N * N:
                return 0
            if N * N - x <= 6:
                return 1
            res = math.inf
            for y in range(x + 1, x + 7):
                r, c = where[y]
                if board[r][c] == x:
                    continue
                if board[r][c] == -1:
                    res = min(res, 1 + f(y))
                else:
                    res = min(res, 1 + f(board[r][c]))
            return res

        ans = f(1)
        #print(f.cache_info())
        return ans if ans < math.inf else -1
