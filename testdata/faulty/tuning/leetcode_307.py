import heapq

class Solution:
    def snakesAndLadders(self, board):
        N = len(board)
        end = N * N - 1

        def cell(p):
            r, c = divmod(p, N)
            return board[~r][c if r % 2 == 0 else ~c]

        heap = [(0, 0)]
        best = {0: 0}
        while heap:
            cost, p = heapq.heappop(heap)
            if p >= end:
                return cost
            if cost > best.get(p, 10**9):
                continue
            for step in range(1, N + 1):
                np = min(p + step, end)
                if cell(np) != -1:
                    np = cell(np)
                if np not in best or best[np] > cost + 1:
                    best[np] = cost + 1
                    heapq.heappush(heap, (cost + 1, np))
        return -1
