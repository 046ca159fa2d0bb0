from collections import deque

class Solution(object):
    def snakesAndLadders(self, board):
        length = len(board)
        board.reverse()

        def intToPos(square):
            r = (square - 1) // length
            c = (square - 1) % length
            if r % 2:
                c = length - 1 - c
            return [r, c]

        q = deque()
        q.append([1, 0])  # [square, moves]
        visit = [False] * (length * length + 1)
        visit[1] = True
        while q:
            square, moves = q.popleft()
            for i in range(1, 7):
                nextSquare = square + i
                if nextSquare > length * length:
                    break
                if nextSquare == length * length:
                    return moves + 1
                if visit[nextSquare]:
                    continue
                r, c = intToPos(nextSquare)
                if board[r][c] != -1:
                    nextSquare = board[r][c]
                if not visit[nextSquare]:
                    visit[nextSquare] = True
                    q.append([nextSquare, moves + 1])
        return -1
