class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        length = len(board)
        board.reverse()

        def intToPos(square):
            r, c = divmod(square - 1, length)
            if r % 2:
                c = length - 1 - c
            return r, c

        q = collections.deque()
        q.append([1, 0])  # [square, moves]
        while q:
            square, moves = q.popleft()
            if square == length * length:
                return moves
            for i in range(1, 7):
                nxt = square + i
                if nxt > length * length:
                    break
                r, c = intToPos(nxt)
                if board[r][c] == 0:
                    continue
                if board[r][c] != -1:
                    nxt = board[r][c]
                    r, c = intToPos(nxt)
                board[r][c] = 0
                q.append([nxt, moves + 1])
        return -1
