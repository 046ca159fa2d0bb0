from collections import namedtuple
from queue import Queue

State = namedtuple('State', 'square rolls')

N, M = map(int, input().split())
ladders = {}
snakes = set()
for _ in range(N):
    x, y = map(int, input().split())
    ladders[x] = y
for _ in range(M):
    u, v = map(int, input().split())
    snakes.add(u)


def neighbours(square):
    for eye in range(1, 7):
        target = square + eye
        if target > 100 or target in snakes:
            continue
        yield ladders.get(target, target)


q = Queue()
q.put(State(1, 0))
seen = {1}
while not q.empty():
    s = q.get()
    if s.square == 100:
        print(s.rolls)
        break
    for t in neighbours(s.square):
        if t not in seen:
            seen.add(t)
            q.put(State(t, s.rolls + 1))
