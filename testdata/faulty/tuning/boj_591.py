"""
Only the jumps matter. Let D[i] be the least number of rolls after which
jump i has just been taken. Then D is the least fixed point of
    D[j] = min_i ( D[i] + w(end_i, start_j) ).
"""
from itertools import product
from math import ceil, inf


def w(a, b):
    if b <= a:
        return inf
    return ceil((b - a) / 6)


n, m = map(int, input().split())
arcs = [(1, 1)]
arcs += [tuple(map(int, input().split())) for _ in range(n + m)]
arcs += [(100, 100)]
K = len(arcs)

D = [0] + [inf] * (K - 1)
while True:
    E = D[:]
    for i, j in product(range(K), repeat=2):
        E[j] = min(E[j], D[i] + w(arcs[i][1], arcs[j][0]))
    if E == D:
        break
    D = E

print(D[-1])
