from collections import deque
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        # 칸 번호 -> 좌표
        def get_pos(num):
            r = n - 1 - (num - 1) // n
            c = (num - 1) % n
            if r % 2 == 1:
                c = n - 1 - c
            return r, c

        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            num, moves = queue.popleft()
            if num == n * n:
                return moves
            for nxt in range(num + 1, min(num + 6, n * n) + 1):
                r, c = get_pos(nxt)
                if board[r][c] != -1:
                    nxt = board[r][c]
                if nxt not in seen:
                    seen.add(nxt)
                    queue.append((nxt, moves + 1))
        return -1
