import sys

tokens = iter(sys.stdin.read().replace(',', ' ').split())

def nxt():
    return int(next(tokens))

def pairs():
    return [(nxt(), nxt()) for _ in range(nxt())]

T = nxt()
while T > 0:
    T -= 1
    lad = pairs()
    snk = pairs()
    here = {1}
    moves = 0
    while 100 not in here:
        new = {h + d for h in here for d in range(1, 7) if h + d <= 100}
        for s, e in lad + snk:
            if s in new:
                new.remove(s)
                new.add(e)
        if len(new) == 0:
            moves = -1
            break
        here = new
        moves += 1
    print(moves)
