from collections import defaultdict

class Board:
    def __init__(self):
        self.entrances = defaultdict(list)

    def add(self, s, e):
        self.entrances[e].append(s)

    def before(self, cell):
        """one roll before arriving at cell"""
        landings = self.entrances[cell] + [cell]
        for land in landings:
            yield from range(max(1, land - 6), land)

board = Board()
for _ in range(sum(map(int, input().split()))):
    board.add(*map(int, input().split()))

# go backwards from the goal
need = {100: 0}
order = [100]
for cell in order:
    for p in board.before(cell):
        if p not in need:
            need[p] = need[cell] + 1
            order.append(p)
print(need[1])
