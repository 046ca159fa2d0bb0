import sys
from math import ceil

sys.setrecursionlimit(10 ** 6)
read = lambda: map(int, sys.stdin.readline().split())


def walk(a, b):
    """a에서 b까지 주사위로 이동하는 횟수"""
    return ceil((b - a) / 6)


def search(pos, used):
    global ans
    if used >= ans or used >= best.get(pos, 1000):
        return
    best[pos] = used
    ans = min(ans, used + walk(pos, 100))
    for s, e in portals:
        if s > pos + 1:
            search(e, used + walk(pos, s))


N, M = read()
portals = sorted(tuple(read()) for _ in range(N + M))
best = {}
ans = 1000
search(1, 0)
print(ans)
