import sys

tok = iter(sys.stdin.read().split())
ni = lambda: int(next(tok))


def step(front, tp):
    out = set()
    for p in front:
        out.update(tp[p + 1:p + 7])
    return out


def run():
    tp = list(range(101))
    for _ in 'LS':
        for _ in range(ni()):
            a = ni()
            tp[a] = ni()
    front, k = {1}, 0
    while front:
        if 100 in front:
            return k
        front = step(front, tp)
        k += 1
    return -1


for _ in range(ni()):
    print(run())
