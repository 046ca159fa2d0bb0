class Solution:
    best = []

    def finished(self, pos):
        if pos == self.end:
            return True
        return False

    def walk(self, pos, used):
        if used >= self.best[pos]:
            return
        self.best[pos] = used
        if self.finished(pos):
            return
        d = 6
        while d >= 1:
            nxt = pos + d
            d -= 1
            if nxt > self.end:
                continue
            if self.jump[nxt] != -1:
                nxt = self.jump[nxt]
            if nxt <= pos:  # RecursionError fix
                continue
            self.walk(nxt, used + 1)

    def snakesAndLadders(self, board):
        n = len(board)
        self.end = n * n
        self.jump = [-1]
        for i in range(n):
            row = board[n - 1 - i]
            self.jump.extend(reversed(row) if i & 1 else row)
        while len(self.best) <= self.end:
            self.best.append(500)
        self.best[1] = 500
        self.walk(1, 0)
        if self.best[self.end] == 500:
            return -1
        return self.best[self.end]
