import sys
from math import inf

# f(100) = 0
# f(x)   = 1 + min { f(phi(x + k)) : 1 <= k <= 6, x + k <= 100 }

sys.setrecursionlimit(10000)
N, M = map(int, input().split())
J = dict(tuple(map(int, input().split())) for _ in range(N + M))
F = {100: 0}


def phi(x):
    return J.get(x, x)


def f(x):
    if x in F:
        return F[x]
    F[x] = inf
    S = [phi(x + k) for k in range(1, 7) if x + k <= 100]
    F[x] = 1 + min(f(y) for y in S)
    return F[x]


print(f(1))
