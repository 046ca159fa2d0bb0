class Queue:
    def __init__(self):
        self.items = []

    def isEmpty(self):
        return self.items == []

    def enqueue(self, item):
        self.items.insert(0, item)

    def dequeue(self):
        return self.items.pop()


def play(ladders, snakes):
    q = Queue()
    q.enqueue((1, 0))
    visited = [1]
    while not q.isEmpty():
        cell, throws = q.dequeue()
        if cell == 100:
            return throws
        for die in range(1, min(6, 100 - cell) + 1):
            new = cell + die
            for l in ladders:
                if l[0] == new:
                    new = l[1]
            for s in snakes:
                if s[0] == new:
                    new = s[1]
        if new not in visited:
            visited.append(new)
            q.enqueue((new, throws + 1))
    return -1


T = int(input())
for _ in range(T):
    ladders = [list(map(int, input().split())) for i in range(int(input()))]
    snakes = [list(map(int, input().split())) for i in range(int(input()))]
    print(play(ladders, snakes))
