import sys
from functools import lru_cache
sys.setrecursionlimit(10000)

data = sys.stdin.read().split()
k = int(data[0]) + int(data[1])
warp = {int(data[2 + 2*i]): int(data[3 + 2*i]) for i in range(k)}
path = set()


@lru_cache(maxsize=None)
def f(x):
    """x에서 100까지 최소 횟수"""
    if x == 100:
        return 0
    path.add(x)
    res = 10**6
    for nx in range(x + 1, x + 7):
        if nx > 100:
            break
        nx = warp.get(nx, nx)
        if nx in path:  # 무한루프 방지
            continue
        res = min(res, f(nx) + 1)
    path.discard(x)
    return res


print(f(1))
