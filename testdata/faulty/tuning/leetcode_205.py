from typing import List
import heapq
import math


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        # A* search: f = g + h
        cells = [None]
        for idx, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if idx & 1 else row)
        goal = len(cells) - 1

        def heuristic(square: int) -> int:
            return math.ceil((goal - square) / 6)

        g_score = {1: 0}
        open_set = [(heuristic(1), 1)]

        while open_set:
            _, current = heapq.heappop(open_set)
            if current == goal:
                return g_score[current]

            for landing in range(current + 1, min(goal, current + 6) + 1):
                neighbor = landing if cells[landing] == -1 else cells[landing]
                tentative = g_score[current] + 1
                if tentative < g_score.get(neighbor, math.inf):
                    g_score[neighbor] = tentative
                    heapq.heappush(open_set, (tentative + heuristic(neighbor), neighbor))

        return -1
