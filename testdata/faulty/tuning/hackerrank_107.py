import sys
it = iter(sys.stdin.read().split())
ni = lambda: int(next(it))
FULL = (1 << 101) - 1

def run(J):
    src = sum(1 << a for a, _ in J)
    cur, t = 1 << 1, 0
    while cur:
        if cur >> 100 & 1:
            return t
        land = 0
        for d in range(1, 7):
            land |= cur << d
        land &= FULL
        cur = land & ~src
        for a, b in J:
            if land >> a & 1:
                cur |= 1 << b
        t += 1
    return -1

out = []
for _ in range(ni()):
    J = [(ni(), ni()) for _ in range(ni())]
    J += [(ni(), ni()) for _ in range(ni())]
    out.append(run(J))
print(*out, sep="\n")
