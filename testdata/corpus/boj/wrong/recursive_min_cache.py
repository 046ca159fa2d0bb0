# bug: The memoised recursion has no guard against cycles, so a snake makes it recurse until RecursionError.
# true: crash queues-again:16
# line: 15 16
import sys

sys.setrecursionlimit(10000)


def solve(x):
    if x >= 94:
        return 1
    if memo[x] != -1:
        return memo[x]
    best = 1000
    for d in range(1, 7):
        best = min(best, solve(to[x + d]) + 1)
    memo[x] = best
    return best


n, m = map(int, input().split())
to = list(range(101))
memo = [-1] * 101
for _ in range(n + m):
    a, b = map(int, input().split())
    to[a] = b
print(solve(1))
