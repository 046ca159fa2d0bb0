class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)
        jump = {}
        num = 1
        for r in range(n-1, -1, -1):
            if r % 2 == 0:
                cols = range(n)
            else:
                cols = range(n-1, -1, -1)
            for c in cols:
                if board[r][c] != -1:
                    jump[num] = board[r][c]
                num += 1

        edges = []
        for u in range(1, n*n):
            for v in range(u+1, min(u+6, n*n)+1):
                edges.append((u, jump.get(v, v)))

        # bellman ford
        d = [9999] * (n*n+1)
        d[1] = 0
        for _ in range(n*n):
            done = True
            for u, v in edges:
                if d[u] + 1 < d[v]:
                    d[v] = d[u] + 1
                    done = False
            if done:
                break
        return -1 if d[-1] == 9999 else d[-1]
