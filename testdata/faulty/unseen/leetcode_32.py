from functools import lru_cache
import math


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        last = n * n
        budget = math.ceil(last / 6)

        def land(label):
            r, c = divmod(label - 1, n)
            v = board[~r][~c if r & 1 else c]
            return label if v < 0 else v

        @lru_cache(None)
        def dp(label, k):
            if label == last:
                return 0
            if k == 0:
                return math.inf
            res = math.inf
            for nxt in range(label + 1, min(label + 6, last) + 1):
                res = min(res, 1 + dp(land(nxt), k - 1))
            return res

        ans = dp(1, budget)
        return -1 if ans == math.inf else ans
