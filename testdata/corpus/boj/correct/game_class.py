import sys
from collections import deque


class Game:
    GOAL = 100

    def __init__(self, pairs):
        self.portal = dict(pairs)

    def moves(self, cell):
        for face in range(1, 7):
            if cell + face <= self.GOAL:
                yield self.portal.get(cell + face, cell + face)

    def solve(self):
        rolls = {1: 0}
        todo = deque([1])
        while self.GOAL not in rolls:
            cell = todo.popleft()
            for target in self.moves(cell):
                if target not in rolls:
                    rolls[target] = rolls[cell] + 1
                    todo.append(target)
        return rolls[self.GOAL]


if __name__ == "__main__":
    lines = sys.stdin.read().strip().splitlines()
    game = Game(tuple(map(int, line.split())) for line in lines[1:])
    sys.stdout.write(f"{game.solve()}\n")
