from collections import deque

class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        last = n * n

        def getPos(num):
            row = num // n
            col = num % n
            if col == 0:
                row = row - 1
                col = n
            if row % 2 == 0:
                return n - 1 - row, col - 1
            else:
                return n - 1 - row, n - col

        q = deque()
        q.append((1, 0))
        board[n - 1][0] = 0
        while len(q) > 0:
            cur, moves = q.popleft()
            # print(cur, moves)
            for dice in range(1, 7):
                nxt = cur + dice
                if nxt > last:
                    break
                r, c = getPos(nxt)
                if board[r][c] == 0:
                    continue
                if board[r][c] == -1:
                    if nxt == last:
                        return moves + 1
                    board[r][c] = 0
                    q.append((nxt, moves + 1))
                else:
                    dest = board[r][c]
                    board[r][c] = 0
                    if dest == last:
                        return moves + 1
                    r2, c2 = getPos(dest)
                    board[r2][c2] = 0
                    q.append((dest, moves + 1))
        return -1
