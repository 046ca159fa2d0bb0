import sys
from functools import lru_cache
sys.setrecursionlimit(3000)

ladder_cnt, snake_cnt = map(int, input().split())
ladders, snakes = {}, {}

def read_into(d, k):
    for _ in range(k):
        p, q = input().split()
        d[int(p)] = int(q)

read_into(ladders, ladder_cnt)
read_into(snakes, snake_cnt)

# memo = [-1] * 101

@lru_cache(maxsize=None)
def f(x):
    """x에서 100까지 남은 횟수"""
    if x in ladders:
        return f(ladders[x])
    if x in snakes:
        return f(snakes[x])
    if x == 100:
        return 0
    if x >= 94:
        return 1
    return 1 + min(f(x + i) for i in range(1, 7))

print(f(1))
