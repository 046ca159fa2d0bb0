class Solution:
    def getPos(self, num, n):
        row = (num - 1) // n
        col = (num - 1) % n
        if row % 2 != 0:
            col = ~col + n
        return n - row - 1, col

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        visited = [[False] * n] * n
        q = deque()
        q.append([1, 0])
        while len(q) > 0:
            square, moves = q.popleft()
            for i in range(6):
                nxt = square + i + 1
                if nxt > n ** 2:
                    break
                if nxt == n ** 2:
                    return moves + 1
                r, c = self.getPos(nxt, n)
                if visited[r][c]:
                    continue
                visited[r][c] = True
                if board[r][c] != -1:
                    nxt = board[r][c]
                q.append([nxt, moves + 1])
        return -1
