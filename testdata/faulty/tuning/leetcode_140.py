from functools import lru_cache

class Solution:
    def getVal(self, board, num):
        n = len(board)
        r, c = divmod(num - 1, n)
        if r & 1:
            c = n - c - 1
        return board[n - r - 1][c]

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        target = len(board) ** 2
        # visited = set()

        @lru_cache(None)
        def dp(curr):
            if curr == target:
                return 0
            # visited.add(curr)
            options = [10 ** 9]
            for step in range(1, 7):
                if curr + step <= target:
                    val = self.getVal(board, curr + step)
                    if val == -1:
                        options.append(1 + dp(curr + step))
                    elif val > curr:
                        options.append(1 + dp(val))
                    else:
                        continue
            return min(options)

        out = dp(1)
        if out >= 10 ** 9:
            return -1
        return out
