class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def locate(square):
            r = n - 1 - (square - 1) // n
            c = (square - 1) % n
            if r % 2 == 1:
                c = n - 1 - c
            return r, c

        q = deque([(1, 0)])
        seen = {1}
        while q:
            square, moves = q.popleft()
            if square == n * n:
                return moves
            for nxt in range(square + 1, min(square + 6, n * n) + 1):
                r, c = locate(nxt)
                if board[r][c] != -1:
                    nxt = board[r][c]
                if nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt, moves + 1))
        return -1
