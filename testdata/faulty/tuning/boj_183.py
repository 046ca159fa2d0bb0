from functools import lru_cache

n, m = [int(t) for t in input().split()]
sadari = {}
baem = {}
for _ in range(n):
    x, y = [int(t) for t in input().split()]
    sadari[x] = y
for _ in range(m):
    u, v = [int(t) for t in input().split()]
    baem[u] = v

@lru_cache(None)
def f(x):
    if x == 100:
        return 0
    if x > 100 or x in baem:
        return 1000
    if x in sadari:
        return f(sadari[x])
    return 1 + min(f(x + i) for i in range(1, 6))

print(f(1))
