import sys
sys.setrecursionlimit(100000)

memo = {}
tele = {}

# f(x) = x에서 100까지 최소 횟수
def f(x):
    if x == 100:
        return 0
    if x in memo:
        return memo[x]
    memo[x] = 987654321
    res = 987654321
    for y in range(x + 1, x + 7):
        if y > 100:
            break
        if y in tele:
            res = min(res, f(tele[y]) + 1)
        else:
            res = min(res, f(y) + 1)
    memo[x] = res
    return res

if __name__ == "__main__":
    n, m = map(int, input().split())
    for _ in range(n):
        x, y = map(int, input().split())
        tele[x] = y
    for _ in range(m):
        u, v = map(int, input().split())
        tele[u] = v
    print(f(1))
