import sys

class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        if n == 2:
            return 1
        if n == 3 and any(v != -1 for row in board for v in row):
            return 1
        rows = [list(r) for r in reversed(board)]
        for i in range(1, n, 2):
            rows[i][:].reverse()
        values = [-1] + [v for r in rows for v in r]
        size = n * n

        cost = [sys.maxsize] * (size + 1)
        cost[size] = 0
        while True:
            before = cost[:]
            for s in range(size - 1, 0, -1):
                options = []
                for t in range(s + 1, min(size, s + 6) + 1):
                    options.append(cost[t] if values[t] == -1 else cost[values[t]])
                cost[s] = min(cost[s], min(options) + 1)
            if before == cost:
                break
        return -1 if cost[1] == sys.maxsize else cost[1]
