import sys
sys.setrecursionlimit(10000)

BIG = 999


class Game:
    def __init__(self):
        self.portal = {}
        self.cache = {100: 0}

    def read_portals(self):
        for _ in range(int(input())):
            src, dst = map(int, input().split())
            self.portal[src] = dst

    def rolls_from(self, cell):
        """Fewest rolls needed to finish from this cell."""
        if cell in self.cache:
            return self.cache[cell]
        self.cache[cell] = BIG
        options = []
        for face in (6, 5, 4, 3, 2, 1):
            if cell + face <= 100:
                target = self.portal.get(cell + face, cell + face)
                options.append(1 + self.rolls_from(target))
        self.cache[cell] = min(options)
        return self.cache[cell]


for _ in range(int(input())):
    g = Game()
    g.read_portals()  # ladders
    g.read_portals()  # snakes
    res = g.rolls_from(1)
    print(res if res < BIG else -1)
