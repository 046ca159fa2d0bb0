class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        length = len(board)
        board.reverse()

        def intToPos(square):
            r, c = divmod(square - 1, length)
            if r % 2:
                c = length - 1 - c
            return r, c

        q = deque([[1, 0]])  # [square, moves]
        visit = set()
        while q:
            square, moves = q.popleft()
            for i in range(1, 7):
                nextSquare = square + i
                if nextSquare > length * length or nextSquare in visit:
                    continue
                visit.add(nextSquare)
                r, c = intToPos(nextSquare)
                if board[r][c] != -1:
                    nextSquare = board[r][c]
                    visit.add(nextSquare)
                if nextSquare == length * length:
                    return moves + 1
                q.append([nextSquare, moves + 1])
        return -1
