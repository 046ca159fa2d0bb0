from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [-1]
        for r in range(n - 1, -1, -1):
            cells += board[r][::-1] if r % 2 == 0 else board[r]

        goal = n * n
        layer, seen, moves = {1}, {1}, 0
        while layer:
            if goal in layer:
                return moves
            layer = {
                t if cells[t] == -1 else cells[t]
                for s in layer
                for t in range(s + 1, min(s + 6, goal) + 1)
            } - seen
            seen |= layer
            moves += 1
        return -1
