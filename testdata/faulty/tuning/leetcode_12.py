class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        arr = []
        left_to_right = True
        for row in reversed(board):
            arr.extend(row if left_to_right else reversed(row))
            left_to_right = not left_to_right

        total = len(arr)
        # dp[i] = fewest moves from i to the end
        dp = [math.inf] * total
        dp[-1] = 0
        for i in range(total - 2, -1, -1):
            for j in range(i + 1, min(i + 7, total)):
                k = j if arr[j] == -1 else arr[j] - 1
                dp[i] = min(dp[i], dp[k] + 1)

        return dp[0] if dp[0] != math.inf else -1
