import sys
sys.setrecursionlimit(10 ** 5)

N, M = map(int, sys.stdin.readline().split())
ladders = [tuple(map(int, sys.stdin.readline().split())) for _ in range(N)]
snakes = [tuple(map(int, sys.stdin.readline().split())) for _ in range(M)]
memo = {}


def follow(pos):
    for s, e in ladders + snakes:
        if s == pos:
            return e
    return pos


def go(pos):
    if pos == 100:
        return 0
    if pos in memo:
        return memo[pos]
    best = 987654321
    for k in range(1, 7):
        if pos + k <= 100:
            best = min(best, go(follow(pos + k)) + 1)
    memo[pos] = best
    return best


print(go(1))
