from heapq import heappop, heappush


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        side = len(board)
        target = side**2

        def destination(label: int) -> int:
            row, col = divmod(label - 1, side)
            value = board[~row][~col if row & 1 else col]
            return label if value == -1 else value

        def estimate(label: int) -> int:
            return (target - label + 5) // 6

        g = {1: 0}
        open_list = [(estimate(1), 1)]
        while open_list:
            _, label = heappop(open_list)
            if label == target:
                return g[label]
            for nxt in map(destination, range(label + 1, min(label + 6, target) + 1)):
                if nxt not in g or g[label] + 1 < g[nxt]:
                    g[nxt] = g[label] + 1
                    heappush(open_list, (g[nxt] + estimate(nxt), nxt))
        return -1
