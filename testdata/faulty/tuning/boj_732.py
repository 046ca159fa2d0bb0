from functools import lru_cache
import sys

data = list(map(int, sys.stdin.read().split()))
warp = dict(zip(data[2::2], data[3::2]))


@lru_cache(maxsize=None)
def possible(square: int, rolls_left: int) -> bool:
    """Can we finish from `square` with this many rolls?"""
    if square == 100:
        return True
    if rolls_left == 0:
        return False
    targets = range(square + 1, min(square + 6, 100) + 1)
    return any(possible(warp.get(t, t), rolls_left - 1) for t in targets)


if __name__ == "__main__":
    for budget in range(1, 99 // 6 + 2):
        if possible(1, budget):
            print(budget)
            break
