class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        where = {}
        label = 1
        for r in range(n - 1, -1, -1):
            cols = range(n) if r % 2 == 0 else range(n - 1, -1, -1)
            for c in cols:
                where[label] = (r, c)
                label += 1
        name = {pos: k for k, pos in where.items()}

        q = collections.deque([(*where[1], 0)])
        seen = {where[1]}
        while q:
            r, c, rolls = q.popleft()
            if (r, c) == where[n * n]:
                return rolls
            for die in (1, 2, 3, 4, 5, 6):
                if name[r, c] + die not in where:
                    break
                nr, nc = where[name[r, c] + die]
                if board[nr][nc] != -1:
                    nr, nc = where[board[nr][nc]]
                if (nr, nc) not in seen:
                    seen.add((nr, nc))
                    q.append((nr, nc, rolls + 1))
        return -1
