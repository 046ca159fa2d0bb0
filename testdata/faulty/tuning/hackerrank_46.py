import sys
from functools import lru_cache

def quickestWayUp(ladders, snakes):
    moves = list(range(101))
    for s, e in ladders + snakes:
        moves[s] = e

    @lru_cache(maxsize=None)
    def can_finish(cell, rolls_left):
        if cell == 100:
            return True
        if rolls_left == 0:
            return False
        for face in range(6, 0, -1):
            if cell + face < 100 and can_finish(moves[cell + face], rolls_left - 1):
                return True
        return False

    for budget in range(1, 18):
        if can_finish(1, budget):
            return budget
    return -1

nums = iter(map(int, sys.stdin.read().split()))
T = next(nums)
while T > 0:
    L = [(next(nums), next(nums)) for i in range(next(nums))]
    S = [(next(nums), next(nums)) for i in range(next(nums))]
    print(quickestWayUp(L, S))
    T -= 1
