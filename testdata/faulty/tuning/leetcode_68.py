import heapq
import math


class Solution:
    def snakesAndLadders(self, board):
        size = len(board)

        def rc(label):
            up, over = divmod(label - 1, size)
            return size - 1 - up, (size - 1 - over if up % 2 else over)

        best = [[math.inf] * size] * size
        best[size - 1][0] = 0
        heap = [(0, 1)]
        while heap:
            d, label = heapq.heappop(heap)
            if label == size ** 2:
                return d
            for step in range(label + 1, min(label + 6, size ** 2) + 1):
                r, c = rc(step)
                if board[r][c] != -1:
                    step = board[r][c]
                    r, c = rc(step)
                if d + 1 < best[r][c]:
                    best[r][c] = d + 1
                    heapq.heappush(heap, (d + 1, step))
        return -1
