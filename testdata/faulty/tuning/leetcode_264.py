class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)
        arr = [0]
        flag = 0
        for i in range(n-1, -1, -1):
            if flag == 0:
                for j in range(n):
                    arr.append(board[i][j])
                flag = 1
            else:
                for j in range(n-1, -1, -1):
                    arr.append(board[i][j])
                flag = 0

        dp = [9999] * (n*n+1)
        dp[1] = 0
        for rep in range(2):
            for i in range(1, n*n-1):
                for j in range(1, 7):
                    if i+j > n*n:
                        break
                    k = i+j
                    if arr[k] != -1:
                        k = arr[k]
                    dp[k] = min(dp[k], dp[i]+1)

        if dp[n*n] == 9999:
            return -1
        else:
            return dp[n*n]
