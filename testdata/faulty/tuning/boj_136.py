import sys
from functools import lru_cache

sys.setrecursionlimit(10 ** 5)
INF = float("inf")


def read_jumps():
    n, m = map(int, sys.stdin.readline().split())
    return dict(tuple(map(int, sys.stdin.readline().split())) for _ in range(n + m))


jumps = read_jumps()
on_path = set()


@lru_cache(maxsize=None)
def rolls_from(square):
    """Fewest rolls needed to finish from this square."""
    if square == 100:
        return 0
    on_path.add(square)
    best = INF
    for landed in range(square + 1, min(square + 6, 100) + 1):
        target = jumps.get(landed, landed)
        if target not in on_path:
            best = min(best, 1 + rolls_from(target))
    on_path.remove(square)
    return best


print(rolls_from(1))
