import collections
import math


class Solution:
    def snakesAndLadders(self, board):
        self.n = len(board)
        self.board = board
        last = self.n * self.n - 1
        steps = {0: 0}
        bfs = collections.deque([0])
        while bfs:
            here = bfs.popleft()
            if here == last:
                break
            for there in self.options(here, last):
                if there not in steps:
                    steps[there] = steps[here] + 1
                    bfs.append(there)
        return steps.get(last, -1)

    def goesRight(self, label):
        lap = math.floor(label / self.n)
        return lap % 2 == 0

    def options(self, here, last):
        out = []
        for k in range(here + 1, min(here + 7, last + 1)):
            r, c = divmod(k, self.n)
            if self.goesRight(k + 1):
                v = self.board[~r][c]
            else:
                v = self.board[~r][~c]
            out.append(k if v == -1 else v - 1)
        return out
