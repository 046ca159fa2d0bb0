class Square:
    def __init__(self, number):
        self.number = number
        self.distance = None
        self.done = False


class Game:
    links = {}

    def __init__(self):
        self.squares = {k: Square(k) for k in range(1, 101)}

    def read_links(self):
        for _ in range(int(input())):
            start, end = map(int, input().split())
            self.links[start] = end

    def neighbours(self, square):
        for k in range(square.number + 1, square.number + 7):
            if k in self.squares:
                yield self.squares[self.links.get(k, k)]

    def play(self):
        self.squares[1].distance = 0
        while True:
            waiting = [s for s in self.squares.values()
                       if s.distance is not None and not s.done]
            if not waiting:
                return -1
            nearest = min(waiting, key=lambda s: s.distance)
            if nearest.number == 100:
                return nearest.distance
            nearest.done = True
            for other in self.neighbours(nearest):
                if other.distance is None or other.distance > nearest.distance + 1:
                    other.distance = nearest.distance + 1


for case in range(int(input())):
    game = Game()
    game.read_links()  # ladders
    game.read_links()  # snakes
    print(game.play())
