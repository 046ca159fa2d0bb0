class Solution:
    def advance(self, r, c, k):
        n = self.n
        goingRight = (n - 1 - r) % 2 == 0
        if goingRight:
            c += k
            if c >= n:
                r -= 1
                c = n - 1 - (c - n)
        else:
            c -= k
            if c < 0:
                r -= 1
                c = -c - 1
        return r, c

    def locate(self, number):
        up, off = divmod(number - 1, self.n)
        if up % 2:
            off = self.n - 1 - off
        return self.n - 1 - up, off

    def snakesAndLadders(self, board):
        self.n = n = len(board)
        finish = self.locate(n * n)
        todo = [(n - 1, 0, 0)]
        been = [[False] * n for i in range(n)]
        been[n - 1][0] = True
        while len(todo) > 0:
            r, c, turns = todo.pop(0)
            if (r, c) == finish:
                return turns
            for k in range(1, 7):
                nr, nc = self.advance(r, c, k)
                if nr < 0:
                    break
                #print((r, c), k, (nr, nc))
                if board[nr][nc] != -1:
                    nr, nc = self.locate(board[nr][nc])
                if been[nr][nc] == False:
                    been[nr][nc] = True
                    todo.append((nr, nc, turns + 1))
        return -1
