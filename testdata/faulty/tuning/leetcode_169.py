from collections import deque
from typing import List

class Solution:
    def getCell(self, label, n):
        row = n - 1 - (label - 1) // n
        col = (label - 1) % n
        if row % 2 == 0:
            col = n - 1 - col
        return row, col

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        if n == 2:
            return 1
        # board.reverse()
        dq = deque([1])
        vis = set([1])
        level = 0
        while dq:
            for _ in range(len(dq)):
                label = dq.popleft()
                if label == n * n:
                    return level
                for nxt in range(label + 1, min(label + 6, n * n) + 1):
                    r, c = self.getCell(nxt, n)
                    dest = nxt if board[r][c] == -1 else board[r][c]
                    if dest not in vis:
                        vis.add(dest)
                        dq.append(dest)
            level += 1
        return -1
