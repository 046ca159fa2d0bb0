import heapq

class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        board.reverse()
        flat = []
        for i in range(len(board)):
            if i & 1:
                flat.extend(reversed(board[i]))
            else:
                flat.extend(board[i])
        goal = len(flat) - 1

        cost = [float('inf')] * len(flat)
        cost[0] = 0
        heap = [(0, 0)]
        prev = {}
        while heap:
            c, i = heapq.heappop(heap)
            if c > cost[i]:
                continue
            if goal - i <= 6:
                return c + 1
            options = flat[i + 1:i + 7]
            for off, val in enumerate(options):
                j = i + off + 1 if val == -1 else val
                if c + 1 < cost[j]:
                    cost[j] = c + 1
                    prev[j] = i
                    heapq.heappush(heap, (c + 1, j))
            # print heap
        return -1
