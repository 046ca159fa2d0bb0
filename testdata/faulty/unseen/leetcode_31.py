from bisect import bisect_right
from heapq import heappop, heappush
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        goal = len(cells) - 1
        stops = [s for s in range(1, goal) if cells[s] > s] + [goal]

        def estimate(s: int) -> int:
            if s == goal:
                return 0
            return (stops[bisect_right(stops, s)] - s + 5) // 6

        best = {1: 0}
        frontier = [(estimate(1), 0, 1)]
        while frontier:
            _, moves, s = heappop(frontier)
            if s == goal:
                return moves
            for t in range(s + 1, min(s + 6, goal) + 1):
                if cells[t] != -1:
                    t = cells[t]
                if moves + 1 < best.get(t, goal):
                    best[t] = moves + 1
                    heappush(frontier, (moves + 1 + estimate(t), moves + 1, t))
        return -1
