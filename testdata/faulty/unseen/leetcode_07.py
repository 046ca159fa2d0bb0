class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        self.size = len(board)
        self.answer = 100000
        self.play(board, 1, 0, [1])
        if self.answer == 100000:
            return -1
        return self.answer

    def getValue(self, board, square):
        row = (square - 1) // self.size
        col = (square - 1) % self.size
        if row % 2 == 1:
            col = self.size - 1 - col
        return board[self.size - 1 - row][col]

    def play(self, board, square, count, visited):
        if count >= self.answer:
            return
        if square == self.size * self.size:
            self.answer = count
            return
        for dice in [6, 5, 4, 3, 2, 1]:
            new_square = square + dice
            if new_square > self.size * self.size:
                continue
            if self.getValue(board, new_square) != -1:
                new_square = self.getValue(board, new_square)
            if new_square not in visited:
                visited.append(new_square)
                self.play(board, new_square, count + 1, visited)
                visited.pop()
