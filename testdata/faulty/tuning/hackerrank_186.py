#!/bin/python3

from functools import lru_cache

LIMIT = 17  # 100 / 6 rounded up


def quickestWayUp(ladders, snakes):
    portals = dict(ladders + snakes)

    @lru_cache(maxsize=None)
    def walk(square, used):
        if square == 100:
            return used
        if used == LIMIT:
            return float('inf')
        options = [portals.get(s, s) for s in range(square + 1, square + 7) if s <= 100]
        return min(walk(s, used + 1) for s in options)

    res = walk(1, 0)
    return -1 if res == float('inf') else res


if __name__ == '__main__':
    t = int(input().strip())
    for t_itr in range(t):
        n = int(input().strip())
        ladders = [list(map(int, input().split())) for _ in range(n)]
        m = int(input().strip())
        snakes = [list(map(int, input().split())) for _ in range(m)]
        print(quickestWayUp(ladders, snakes))
