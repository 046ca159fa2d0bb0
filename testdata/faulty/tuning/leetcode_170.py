class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        cells = [-1]
        flip = False
        for line in board[::-1]:
            cells += line[::-1] if flip else line
            flip = not flip
        last = len(cells) - 1

        def slide(p):
            been = []
            while cells[p] != -1 and p not in been:
                been.append(p)
                p = cells[p]
            return p

        self.low = [float('inf')] * (last + 1)

        def dfs(p, used):
            if used >= self.low[p] or used >= self.low[last]:
                return
            self.low[p] = used
            for q in range(min(last, p + 6), p, -1):
                dfs(slide(q), used + 1)

        dfs(1, 0)
        return self.low[last]
