from typing import List

class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        line = []
        for r in range(n - 1, -1, -1):
            if r % 2 == 0:
                line += board[r]
            else:
                line += board[r][::-1]

        dp = [float("inf")] * (n * n)
        dp[0] = 0
        old = None
        # keep going until nothing moves
        while old != dp:
            old = dp[:]
            for i in range(1, n * n):
                reach = min(dp[max(0, i - 6):i]) + 1
                target = i if line[i] == -1 else line[i] - 1
                dp[target] = min(dp[target], reach)
        return dp[-1]
