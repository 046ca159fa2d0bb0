class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        N = len(board)
        self.memo = {}
        self.onpath = set()

        def lookup(s):
            quot, rem = divmod(s-1, N)
            return board[N-1-quot][rem if quot%2 == 0 else N-1-rem]

        def helper(s):
            if s == N*N:
                return 0
            if s in self.memo:
                return self.memo[s]
            if s in self.onpath:  # cycle
                return float('inf')
            self.onpath.add(s)
            res = float('inf')
            for t in range(s+1, min(s+6, N*N)+1):
                v = lookup(t)
                res = min(res, 1 + helper(t if v == -1 else v))
            self.onpath.remove(s)
            self.memo[s] = res
            return res

        ans = helper(1)
        # print self.memo
        return ans if ans != float('inf') else -1
