class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        N = len(board)
        arr = []
        flag = 1
        for row in board[::-1]:
            arr += row[::flag]
            flag *= -1

        L = len(arr)
        f = [float("inf")] * (L + 1)
        f[0] = 0
        changed = True
        while changed:
            changed = False
            for i in range(L):
                for j in range(i + 1, min(i + N + 1, L)):
                    k = j if arr[j] < 0 else arr[j]
                    if f[k] > f[i] + 1:
                        f[k] = f[i] + 1
                        changed = True
        return f[L - 1]
