class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def advance(r, c):
            if (n - 1 - r) % 2 == 0:
                return (r, c + 1) if c < n - 1 else (r - 1, c)
            return (r, c - 1) if c > 0 else (r - 1, c)

        pos = {}
        r, c = n - 1, 0
        for k in range(1, n * n + 1):
            pos[k] = (r, c)
            r, c = advance(r, c)

        frontier = deque([(n - 1, 0, 0)])
        visited = set()
        while frontier:
            r, c, turns = frontier.popleft()
            if r == 0 and c == 0:
                return turns
            if (r, c) in visited:
                continue
            visited.add((r, c))
            for _ in range(6):
                r, c = advance(r, c)
                if r < 0:
                    break
                if board[r][c] == -1:
                    frontier.append((r, c, turns + 1))
                else:
                    frontier.append((*pos[board[r][c]], turns + 1))
        return -1
