from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [None]
        for r in range(n - 1, -1, -1):
            if r % 2 == 0:
                cells.extend(board[r])
            else:
                cells.extend(reversed(board[r]))

        last = n * n
        edges = []
        for u in range(1, last):
            for v in range(u + 1, min(u + 6, last) + 1):
                edges.append((u, v if cells[v] == -1 else cells[v]))

        # Bellman-Ford
        dist = [float("inf")] * (last + 1)
        dist[1] = 0
        for _ in range(last - 1):
            updated = False
            for u, v in edges:
                if dist[u] + 1 < dist[v]:
                    dist[v] = dist[u] + 1
                    updated = True
            if not updated:
                break
        return -1 if dist[last] == float("inf") else dist[last]
