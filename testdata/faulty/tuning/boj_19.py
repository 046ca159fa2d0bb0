from collections import deque


class Game:
    def __init__(self):
        self.links = {}
        self.done = set()

    def neighbors(self, cell):
        for c in range(cell + 1, cell + 7):
            if c <= 100:
                yield self.links.get(c, c)

    def play(self):
        dq = deque([1])
        rolls = 0
        while dq:
            for _ in range(len(dq)):
                cell = dq.popleft()
                if cell == 100:
                    return rolls
                self.done.add(cell)
                for c in self.neighbors(cell):
                    if c not in self.done:
                        dq.append(c)
            rolls += 1


if __name__ == "__main__":
    game = Game()
    for _ in range(sum(map(int, input().split()))):
        a, b = map(int, input().split())
        game.links[a] = b
    print(game.play())
