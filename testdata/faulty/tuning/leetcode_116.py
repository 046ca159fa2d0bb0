class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        self.cells = [None]
        flip = False
        for row in board[::-1]:
            self.cells += row[::-1] if flip else row
            flip = not flip
        self.end = len(self.cells) - 1
        self.best = float('inf')
        self.memo = {}
        self.play(1, 0, {1})
        return -1 if self.best == float('inf') else self.best

    def play(self, pos, throws, path):
        if throws >= self.best:
            return
        if pos == self.end:
            self.best = throws
            return
        for die in (6, 5, 4, 3, 2, 1):
            to = pos + die
            if to > self.end:
                continue
            if self.cells[to] > 0:
                to = self.cells[to]
            if to in path:
                continue
            path.add(to)
            self.play(to, throws + 1, path)
            path.remove(to)
