class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        self.n = len(board)
        self.cells = {}
        number = 1
        for level in range(self.n):
            cols = list(range(self.n))
            if level % 2 != 0:
                cols.reverse()
            for col in cols:
                self.cells[number] = board[self.n - level - 1][col]
                number += 1

        for allowed in range(1, self.n * self.n):
            if self.can_win(1, allowed, [1]):
                return allowed
        return -1

    def can_win(self, place, throws_left, path):
        if place == self.n * self.n:
            return True
        if throws_left == 0:
            return False
        for dice in (6, 5, 4, 3, 2, 1):
            new_place = place + dice
            if new_place not in self.cells:
                continue
            if self.cells[new_place] != -1:
                new_place = self.cells[new_place]
            if new_place in path:
                continue
            path.append(new_place)
            if self.can_win(new_place, throws_left - 1, path):
                return True
            path.pop()
        return False
