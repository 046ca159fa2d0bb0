class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row if i % 2 == 0 else row[::-1]
        last = n * n

        # dp[i] = fewest rolls to stand on square i
        dp = [float('inf')] * (last + 1)
        dp[1] = 0
        for i in range(1, last):
            for j in range(i + 1, min(i + 6, last) + 1):
                to = j if cells[j] == -1 else cells[j]
                dp[to] = min(dp[to], dp[i] + 1)

        return dp[last] if dp[last] != float('inf') else -1
