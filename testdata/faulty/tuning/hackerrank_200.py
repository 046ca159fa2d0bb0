import sys
from functools import lru_cache

data = iter(map(int, sys.stdin.read().split()))
warp = {}


@lru_cache(maxsize=None)
def wins_within(square, rolls):
    if square == 100:
        return True
    if rolls == 0 or square > 100:
        return False
    return any(wins_within(warp.get(s, s), rolls - 1)
               for s in range(square + 1, square + 7))


for _ in range(next(data)):
    warp.clear()
    for kind in ("ladders", "snakes"):
        for _ in range(next(data)):
            src, dst = next(data), next(data)
            warp[src] = dst

    answer = next((k for k in range(1, 100) if wins_within(1, k)), -1)
    print(answer)
