class Solution(object):
    def snakesAndLadders(self, board):
        n = len(board)
        jumps = {}
        num = 1
        cols = list(range(n))
        for r in range(n - 1, -1, -1):
            for c in cols:
                if board[r][c] != -1:
                    jumps[num] = board[r][c]
                num += 1
            cols.reverse()

        def settle(s):
            used = set()
            while s in jumps and s not in used:
                used.add(s)
                s = jumps[s]
            return s

        ring, known, moves = {1}, {1}, 0
        while ring:
            if n * n in ring:
                return moves
            ring = {settle(s + k) for s in ring for k in range(1, 7) if s + k <= n * n} - known
            known |= ring
            moves += 1
        return -1
