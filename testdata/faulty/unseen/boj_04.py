import sys
sys.setrecursionlimit(10 ** 6)
input = sys.stdin.readline
INF = int(1e9)


def solve(pos):
    """pos에서 100까지 가는 최소 횟수"""
    if pos == 100:
        return 0
    if memo[pos] != -1:
        return memo[pos]

    memo[pos] = INF
    best = INF
    for k in range(6, 0, -1):
        if pos + k <= 100:
            best = min(best, solve(board[pos + k]) + 1)
    memo[pos] = best
    return best


N, M = map(int, input().split())
board = [i for i in range(101)]
for _ in range(N + M):
    s, e = map(int, input().split())
    board[s] = e

memo = [-1] * 101
print(solve(1))
