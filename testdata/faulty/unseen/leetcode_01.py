class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def coords(label):
            r = n - 1 - (label - 1) // n
            c = (label - 1) % n
            if r % 2 == 1:
                c = n - 1 - c
            return r, c

        q = deque([(1, 0)])
        seen = {1}
        while q:
            label, moves = q.popleft()
            if label == n * n:
                return moves
            for nxt in range(label + 1, min(label + 6, n * n) + 1):
                r, c = coords(nxt)
                dest = nxt if board[r][c] == -1 else board[r][c]
                if dest not in seen:
                    seen.add(dest)
                    q.append((dest, moves + 1))
        return -1
