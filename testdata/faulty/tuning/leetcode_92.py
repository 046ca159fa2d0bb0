class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        flat = [0]
        for i, row in enumerate(reversed(board)):
            flat += row if i % 2 == 0 else row[::-1]

        # dp[i] = fewest rolls to stand on square i
        dp = [float('inf')] * (n * n + 1)
        dp[1] = 0
        for i in range(1, n * n):
            for j in range(i + 1, min(i + 6, n * n) + 1):
                to = j if flat[j] == -1 else flat[j]
                dp[to] = min(dp[to], dp[i] + 1)

        return dp[-1] if dp[-1] != float('inf') else -1
