import sys
sys.setrecursionlimit(10**4)

class Game:
    def __init__(self):
        self.jump = []
        self.best = 10**9
        self.memo = {}

    def find(self, where):
        for pair in self.jump:
            if pair[0] == where: return pair[1]
        return where

    def roll(self, where, times):
        if times >= self.best: return
        if where == 100:
            self.best = times
            return
        self.memo[where] = times
        noon = 6
        while noon > 0:
            if where + noon <= 100:
                self.roll(self.find(where + noon), times + 1)
            noon -= 1

g = Game()
first_line = list(map(int, input().split()))
for _ in range(sum(first_line)):
    g.jump.append(tuple(map(int, input().split())))
#g.jump.sort(key=lambda x: x[0]-x[1])
g.roll(1, 0)
print(g.best)
