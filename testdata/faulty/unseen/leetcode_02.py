class Solution:
    def cell(self, board, k):
        n = len(board)
        a = (k - 1) // n
        b = (k - 1) % n
        if a % 2:
            b = n - 1 - b
        return board[n - 1 - a][b]

    def walk(self, board, k, moves, best={}):
        if k in best and best[k] <= moves:
            return best
        best[k] = moves
        last = len(board) ** 2
        for j in range(min(k + 6, last), k, -1):
            v = self.cell(board, j)
            self.walk(board, j if v < 0 else v, moves + 1, best)
        return best

    def snakesAndLadders(self, board):
        res = self.walk(board, 1, 0)
        return res.get(len(board) ** 2, -1)
