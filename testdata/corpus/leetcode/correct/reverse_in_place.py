class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        length = len(board)
        board.reverse()

        def intToPos(square):
            r, c = divmod(square - 1, length)
            return (r, length - 1 - c) if r % 2 else (r, c)

        q = deque([[1, 0]])  # [square, moves]
        visit = set()
        while q:
            square, moves = q.popleft()
            for i in range(1, 7):
                nxt = square + i
                r, c = intToPos(nxt)
                if board[r][c] != -1:
                    nxt = board[r][c]
                if nxt == length * length:
                    return moves + 1
                if nxt not in visit:
                    visit.add(nxt)
                    q.append([nxt, moves + 1])
        return -1
