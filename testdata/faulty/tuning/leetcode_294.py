class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)
        flat = [-1]
        count = 0
        for row in board[::-1]:
            if count % 2 == 0:
                flat += row
            else:
                flat += row[::-1]
            count += 1

        size = n * n
        dp = [float('inf')] * (size + 1)
        dp[1] = 0
        i = 1
        while i < size:
            if dp[i] == float('inf'):
                i += 1
                continue
            goBack = False
            backTo = 0
            for j in range(i + 1, min(i + 6, size) + 1):
                if flat[j] == -1:
                    dp[j] = min(dp[j], dp[i] + 1)
                elif flat[j] > i:
                    dp[flat[j]] = min(dp[flat[j]], dp[i] + 1)
                else:
                    # snake
                    if dp[i] + 1 < dp[flat[j]]:
                        dp[flat[j]] = dp[i] + 1
                        goBack = True
                        backTo = flat[j]
            if goBack:
                i = backTo
            else:
                i += 1

        if dp[size] == float('inf'):
            return -1
        return dp[size]
