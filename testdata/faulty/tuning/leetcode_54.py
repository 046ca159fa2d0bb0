from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        flat = [-1]
        for r in range(n - 1, -1, -1):
            if r % 2 == 0:
                flat += board[r]
            else:
                flat += board[r][::-1]

        last = n * n
        seen, layer, moves = {1}, {1}, 0
        while layer:
            if last in layer:
                return moves
            reached = set()
            for s in layer:
                for t in range(s + 1, min(s + 6, last) + 1):
                    reached.add(t if flat[t] == -1 else flat[t])
            layer = reached - seen
            seen |= layer
            moves += 1
        return -1
