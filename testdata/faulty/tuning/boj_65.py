import heapq


class Game:
    def __init__(self):
        self.shortcut = {}
        self.done = set()

    def add(self, src, dst):
        self.shortcut[src] = dst

    def neighbors(self, cell):
        for c in range(cell + 1, min(101, cell + 7)):
            yield self.shortcut.get(c, c)

    def run(self):
        heap = [(-1, 0)]
        while heap:
            cell, cost = heapq.heappop(heap)
            cell = -cell
            if cell == 100:
                return cost
            if cell in self.done:
                continue
            self.done.add(cell)
            for c in self.neighbors(cell):
                heapq.heappush(heap, (-c, cost + 1))


if __name__ == "__main__":
    game = Game()
    for _ in range(sum(map(int, input().split()))):
        game.add(*map(int, input().split()))
    print(game.run())
