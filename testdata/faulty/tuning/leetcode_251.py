from collections import deque
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = {}
        label = n * n
        # number the cells starting from the last one
        for r in range(n):
            if r % 2 == 0:
                for c in range(n):
                    cells[label] = (r, c)
                    label -= 1
            else:
                for c in range(n - 1, -1, -1):
                    cells[label] = (r, c)
                    label -= 1

        q = deque([(1, 0)])
        seen = {1}
        while q:
            sq, moves = q.popleft()
            if sq == n * n:
                return moves
            for nxt in range(sq + 1, min(sq + 6, n * n) + 1):
                r, c = cells[nxt]
                dest = nxt if board[r][c] == -1 else board[r][c]
                if dest not in seen:
                    seen.add(dest)
                    q.append((dest, moves + 1))
        return -1
