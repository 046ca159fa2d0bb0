from collections import deque

class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        length = len(board)

        def intToPos(square):
            r = (square - 1) // length
            c = (square - 1) % length
            if r % 2:
                c = length - 1 - c
            return length - 1 - r, c

        q = deque([(1, 0)])
        while q:
            square, moves = q.popleft()
            for i in range(1, 7):
                nxt = square + i
                r, c = intToPos(nxt)
                if board[r][c] > 0:
                    nxt = board[r][c]
                    r, c = intToPos(nxt)
                if nxt == length * length:
                    return moves + 1
                if board[r][c] != 0:
                    board[r][c] = 0
                    q.append((nxt, moves + 1))
        return -1
