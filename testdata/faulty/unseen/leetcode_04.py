import heapq


class Solution(object):
    def snakesAndLadders(self, board):
        arr = [-1]
        flip = False
        for row in board[::-1]:
            if flip:
                arr += row[::-1]
            else:
                arr += row
            flip = not flip
        goal = len(arr) - 1

        def h(x):
            return (goal - x + 5) // 6

        g = {1: 0}
        heap = [(h(1), 1)]
        while heap:
            f, x = heapq.heappop(heap)
            if x == goal:
                return g[x]
            for step in range(1, 7):
                y = x + step
                if y > goal:
                    continue
                if arr[y] > 0:
                    y = arr[y]
                if y not in g or g[x] + 1 < g[y]:
                    g[y] = g[x] + 1
                    heapq.heappush(heap, (g[y] + h(y), y))
        return -1
