class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        line = []
        for k, row in enumerate(board[::-1]):
            line += row[::-1] if k & 1 else row
        end = len(line) - 1
        memo = {}

        def helper(i):
            if i == end:
                return 0
            if i in memo:
                return memo[i]
            memo[i] = float('inf')  # avoid cycles
            res = float('inf')
            for j in range(i + 1, min(i + 6, end) + 1):
                nxt = j if line[j] == -1 else line[j] - 1
                res = min(res, 1 + helper(nxt))
            memo[i] = res
            return res

        ans = helper(0)
        return -1 if ans == float('inf') else ans
