import sys
sys.setrecursionlimit(10 ** 6)

BIG = 10 ** 9
N, M = map(int, sys.stdin.readline().split())
board = [[i, 'none'] for i in range(101)]
for _ in range(N):
    a, b = map(int, sys.stdin.readline().split())
    board[a] = [b, 'ladder']
for _ in range(M):
    a, b = map(int, sys.stdin.readline().split())
    board[a] = [b, 'snake']

memo = {}
going = [False] * 101


def solve(x):
    """x번 칸에서 100번 칸까지 남은 최소 횟수"""
    if x == 100:
        return 0
    if x >= 94:
        return 1
    if x in memo:
        return memo[x]
    if going[x]:  # RecursionError 때문에 추가
        return BIG

    going[x] = True
    best = BIG
    for k in range(1, 7):
        to, kind = board[x + k]
        if kind == 'ladder':
            tmp = solve(to) + 1
        elif kind == 'snake':
            tmp = solve(to) + 1
        else:
            tmp = solve(x + k) + 1
        # print(x, k, kind, tmp)
        if tmp < best:
            best = tmp
    going[x] = False
    memo[x] = best
    return best


ans = solve(1)
print(ans)
