class Game:
    def __init__(self):
        self.cell = list(range(101))
        self.visited = [False] * 101

    def load(self):
        a, b = map(int, input().split())
        for _ in range(a + b):
            s, e = map(int, input().split())
            self.cell[s] = e

    def play(self):
        today, tomorrow = [1], []
        days = 0
        while today and not self.visited[100]:
            days += 1
            for p in today:
                for q in self.cell[p + 1:p + 7]:
                    if not self.visited[q]:
                        self.visited[q] = True
                        tomorrow.append(q)
            today = tomorrow
            tomorrow.clear()
        return days


g = Game()
g.load()
print(g.play())
