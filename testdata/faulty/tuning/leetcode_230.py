from collections import deque
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        # Time: O(n^2), Space: O(n^2)
        n = len(board)

        def locate(label):
            row = n - 1 - (label - 1) // n
            col = (label - 1) % n
            if row % 2 == 1:
                col = n - 1 - col
            return row, col

        seen = {1}
        todo = deque([(1, 0)])
        while todo:
            label, moves = todo.popleft()
            for nxt in range(label + 1, min(label + 6, n * n) + 1):
                r, c = locate(nxt)
                dest = nxt if board[r][c] == -1 else board[r][c]
                if dest == n * n:
                    return moves + 1
                if dest not in seen:
                    seen.add(dest)
                    todo.append((dest, moves + 1))
        return -1
