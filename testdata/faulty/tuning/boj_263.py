import sys
from functools import lru_cache
sys.setrecursionlimit(10000)

a, b = map(int, input().split())
portal = dict(tuple(map(int, input().split())) for _ in range(a + b))


@lru_cache(maxsize=None)
def rolls(pos, used):
    """Fewest rolls of a game that is at pos after `used` rolls."""
    if pos == 100:
        return used
    if used >= 17:
        return float("inf")
    best = float("inf")
    for eye in (6, 5, 4, 3, 2, 1):
        to = pos + eye
        if to > 100:
            continue
        best = min(best, rolls(portal.get(to, to), used + 1))
    return best


print(rolls(1, 0))
