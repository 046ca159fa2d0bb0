class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        where = {}
        k = 1
        cols = list(range(n))
        for r in range(n - 1, -1, -1):
            for c in cols:
                where[k] = (r, c)
                k += 1
            cols.reverse()

        queue = [(n - 1, 0, 1, 0)]
        visited = []
        for r, c, d, count in queue:
            if r == 0 and c == 0:
                return count
            if (r, c) in visited:
                continue
            visited.append((r, c))
            for _ in range(6):
                if 0 <= c + d < n:
                    c += d
                else:
                    r -= 1
                    d = -d
                if r < 0:
                    break
                if board[r][c] == -1:
                    queue.append((r, c, d, count + 1))
                else:
                    r2, c2 = where[board[r][c]]
                    queue.append((r2, c2, d, count + 1))
        return -1
