class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        line = []
        for i, row in enumerate(board[::-1]):
            line += row if i % 2 == 0 else row[::-1]
        end = len(line) - 1
        memo = {}
        path = set()

        def dfs(i):
            if i == end:
                return 0
            if i in memo:
                return memo[i]
            if i in path:
                return float('inf')
            path.add(i)
            res = float('inf')
            for j in range(i + 1, min(i + 6, end) + 1):
                k = line[j] - 1 if line[j] > 0 else j
                res = min(res, 1 + dfs(k))
            path.remove(i)
            memo[i] = res
            return res

        ans = dfs(0)
        return ans if ans != float('inf') else -1
