import sys
sys.setrecursionlimit(10 ** 6)

INF = float('inf')


def solve(pos):
    """pos에서 100까지 필요한 주사위 횟수"""
    if pos == 100:
        return 0
    if pos in memo:
        return memo[pos]
    memo[pos] = INF
    ret = INF
    for nx in range(pos + 1, min(pos + 6, 100) + 1):
        ret = min(ret, solve(jump.get(nx, nx)) + 1)
    memo[pos] = ret
    return ret


N, M = map(int, sys.stdin.readline().split())
jump = {}
memo = {}
for _ in range(N + M):
    s, e = map(int, sys.stdin.readline().split())
    jump[s] = e

print(solve(1))
