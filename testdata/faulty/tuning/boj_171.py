class Square:
    def __init__(self, number, neighbours=[]):
        self.number = number
        self.neighbours = neighbours
        self.target = self
        self.rolls = None

    def reach(self, rolls):
        if self.rolls is not None and self.rolls <= rolls:
            return
        self.rolls = rolls
        for other in self.neighbours:
            other.reach(rolls + 1)


class Game:
    def __init__(self, links):
        self.squares = {i: Square(i) for i in range(1, 101)}
        for start, end in links:
            self.squares[start].target = self.squares[end]
        for i in range(1, 100):
            for j in range(min(i + 6, 100), i, -1):
                self.squares[i].neighbours.append(self.squares[j].target)

    def play(self):
        self.squares[1].reach(0)
        return self.squares[100].rolls


if __name__ == "__main__":
    total = sum(map(int, input().split()))
    links = [tuple(map(int, input().split())) for _ in range(total)]
    print(Game(links).play())
