class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        rows = []
        for i, row in enumerate(board):
            if i % 2 == 0:
                rows.insert(0, row[::-1])
            else:
                rows.insert(0, row[:])
        line = [-1] + sum(rows, [])
        total = n * n
        if total <= 7:
            return 1

        dp = [float('inf')] * (total + 1)
        dp[1] = 0
        old = None
        rounds = 0
        while old != dp:
            old = dp.copy()
            rounds += 1
            for i in range(2, total + 1):
                prev = min(dp[max(1, i - 6):i])
                if line[i] == -1:
                    dp[i] = min(dp[i], prev + 1)
                elif line[i] > i:
                    dp[line[i]] = min(dp[line[i]], prev + 1)
                else:
                    if prev + 1 < dp[line[i]]:
                        dp[line[i]] = prev + 1
        if dp[-1] == float('inf'):
            return -1
        return dp[-1]
