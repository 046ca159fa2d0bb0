class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        arr = [-1]
        for k, row in enumerate(board[::-1]):
            arr += row[::-1] if k % 2 else row
        size = len(arr) - 1

        dp = [float('inf')] * (size + 1)
        dp[1] = 0
        i = 1
        while i < size:
            back = None
            for j in range(i + 1, min(i + 6, size) + 1):
                t = arr[j] if arr[j] > 0 else j
                if dp[i] + 1 < dp[t]:
                    dp[t] = dp[i] + 1
                    if t < i and (back is None or t < back):
                        back = t
            # snake -> redo from there
            if back is not None:
                i = back
            i += 1

        return dp[size]
