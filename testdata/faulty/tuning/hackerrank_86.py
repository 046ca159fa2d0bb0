from queue import Queue

class Game(object):
    GOAL = 100
    DIE = range(1, 6)

    def __init__(self):
        self.moves = {}

    def load(self):
        for i in range(int(input())):
            s, e = [int(z) for z in input().split()]
            self.moves[s] = e

    def shortest(self):
        paths = Queue()
        paths.put([1])
        been = [1]
        while not paths.empty():
            path = paths.get()
            for roll in self.DIE:
                spot = path[-1] + roll
                if spot == self.GOAL:
                    return len(path)
                if spot in self.moves:
                    spot = self.moves[spot]
                if spot <= self.GOAL and spot not in been:
                    been.append(spot)
                    paths.put(path + [spot])
        return -1

for case in range(int(input())):
    g = Game()
    g.load()
    g.load()
    print(g.shortest())
