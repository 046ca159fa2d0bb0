import sys
sys.setrecursionlimit(10 ** 6)
input = sys.stdin.readline
INF = int(1e9)


def solve(pos):
    """pos에서 100까지 가는 최소 횟수"""
    if pos == 100:
        return 0
    if pos in memo:
        return memo[pos]
    if on_path[pos]:
        return INF
    on_path[pos] = True
    best = INF
    for nxt in range(pos + 1, min(pos + 6, 100) + 1):
        best = min(best, solve(portal.get(nxt, nxt)) + 1)
    on_path[pos] = False
    memo[pos] = best
    return best


N, M = map(int, input().split())
portal = dict(tuple(map(int, input().split())) for _ in range(N + M))
memo = {}
on_path = [False] * 101
print(solve(1))
