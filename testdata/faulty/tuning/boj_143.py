class Square:
    def __init__(self, number, exits=[]):
        self.number = number
        self.exits = exits
        self.jump = None
        self.rolls = None

    def resting_place(self):
        return self.jump or self


class Game:
    def __init__(self):
        self.squares = {i: Square(i) for i in range(1, 101)}

    def add_jump(self, start, end):
        self.squares[start].jump = self.squares[end]

    def connect(self):
        for i, sq in self.squares.items():
            for j in range(i + 1, i + 7):
                if j in self.squares:
                    sq.exits.append(self.squares[j].resting_place())

    def spread(self, sq, rolls):
        if sq.rolls is not None and sq.rolls <= rolls:
            return
        sq.rolls = rolls
        for other in reversed(sq.exits):
            self.spread(other, rolls + 1)

    def solve(self):
        self.connect()
        self.spread(self.squares[1], 0)
        return self.squares[100].rolls


if __name__ == "__main__":
    game = Game()
    for _ in range(sum(map(int, input().split()))):
        game.add_jump(*map(int, input().split()))
    print(game.solve())
