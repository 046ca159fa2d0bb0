import sys
from functools import lru_cache
sys.setrecursionlimit(3000)

N, M = map(int, input().split())
ladder = dict(map(int, input().split()) for _ in range(N))
snake = dict(map(int, input().split()) for _ in range(M))


@lru_cache(maxsize=None)
def rolls(x):
    """fewest rolls from x to the last square"""
    if x == 100:
        return 0
    if x in ladder:
        return rolls(ladder[x])
    if x in snake:
        return rolls(snake[x])
    return 1 + min(rolls(y) for y in range(x + 1, min(x + 6, 100) + 1))


print(rolls(1))
