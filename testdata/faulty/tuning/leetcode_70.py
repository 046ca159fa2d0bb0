class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row if i % 2 == 0 else row[::-1]

        last = n * n
        dp = [float('inf')] * (last + 1)
        dp[1] = 0

        # keep going over the board until the table settles
        changed = True
        while changed:
            for i in range(1, last):
                changed = False
                for j in range(i + 1, min(i + 6, last) + 1):
                    to = j if cells[j] == -1 else cells[j]
                    if dp[i] + 1 < dp[to]:
                        dp[to] = dp[i] + 1
                        changed = True

        return dp[last] if dp[last] != float('inf') else -1
