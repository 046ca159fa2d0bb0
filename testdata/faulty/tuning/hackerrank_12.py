from collections import deque, namedtuple

State = namedtuple('State', 'cell throws')

def read_pairs():
    return [tuple(map(int, input().split())) for _ in range(int(input()))]

def shortest(teleports):
    explored = set()
    fringe = deque([State(1, 0)])
    while fringe:
        s = fringe.popleft()
        if s.cell == 100:
            return s.throws
        explored.add(s.cell)
        targets = [teleports.get(s.cell + d, s.cell + d) for d in range(1, 7)]
        for t in targets:
            if t <= 100 and t not in explored:
                fringe.append(State(t, s.throws + 1))
    return -1

for case in range(int(input())):
    teleports = dict(read_pairs())
    teleports.update(read_pairs())
    print(teleports)
    print(shortest(teleports))
