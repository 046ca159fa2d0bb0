from collections import deque


class Game:
    def __init__(self):
        self.ladders = {}
        self.snakes = {}

    def read(self):
        n, m = map(int, input().split())
        self.ladders = dict(tuple(map(int, input().split())) for _ in range(n))
        self.snakes = dict(tuple(map(int, input().split())) for _ in range(m))

    def shortest(self):
        dist = {1: 0}
        todo = deque([1])
        while todo:
            here = todo.popleft()
            for cell in range(here + 1, min(here + 6, 100) + 1):
                if cell in self.ladders and self.ladders[cell] not in dist:
                    cell = self.ladders[cell]
                elif cell in self.snakes and self.snakes[cell] not in dist:
                    cell = self.snakes[cell]
                if cell not in dist:
                    dist[cell] = dist[here] + 1
                    todo.append(cell)
        return dist[100]


game = Game()
game.read()
print(game.shortest())
