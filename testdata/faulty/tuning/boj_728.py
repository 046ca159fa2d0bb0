from math import ceil

# Only the end points of the jumps matter, so work on those.
n, m = map(int, input().split())
J = [tuple(map(int, input().split())) for _ in range(n + m)]
J.append((100, 100))


def walk(p, q):
    return ceil((q - p) / 6)


f = {1: 0}
for _ in J:
    for s, e in J:
        cands = [c + walk(p, s) for p, c in f.items() if p < s]
        if cands:
            f[e] = min(cands + [f.get(e, 10 ** 9)])

print(f[100])
