import sys
sys.setrecursionlimit(10 ** 4)


def go(x):
    if x == 100:
        return 0
    if memo[x] != -1:
        return memo[x]
    ret = 1000
    for i in range(1, 7):
        if x + i <= 100:
            nx = jump.get(x + i, x + i)
            ret = min(ret, go(nx) + 1)
    memo[x] = ret
    return ret


n, m = map(int, sys.stdin.readline().split())
jump = {}
memo = [-1] * 101
for _ in range(n + m):
    a, b = map(int, sys.stdin.readline().split())
    jump[a] = b
print(go(1))
