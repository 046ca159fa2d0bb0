import heapq
import math

class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        N = len(board)
        END = N ** 2

        def value(s):
            quot, rem = divmod(s - 1, N)
            return board[~quot][~rem if quot & 1 else rem]

        def h(s):
            return int(math.ceil((END - s) / 6.0))

        g = {1: 0}
        parent = {}
        open_list = [(h(1), 1)]
        while open_list:
            _, s = heapq.heappop(open_list)
            if s == END:
                return g[s]
            for t in range(s + 1, s + 7):
                if t > END:
                    break
                dest = t if value(t) == -1 else value(t)
                if g[s] + 1 < g.get(dest, float('inf')):
                    g[dest] = g[s] + 1
                    parent[dest] = s
                    heapq.heappush(open_list, (g[dest] + h(dest), dest))
        return -1
