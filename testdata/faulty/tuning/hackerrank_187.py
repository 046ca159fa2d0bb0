import sys
sys.setrecursionlimit(5000)

BIG = 1000

def f(p):
    if p == 100:
        return 0
    if p in memo:
        return memo[p]
    r = BIG
    for k in range(1, 7):
        if p + k > 100:
            break
        r = min(r, 1 + f(b[p + k]))
    memo[p] = r
    return r

T = int(input())
while T > 0:
    T -= 1
    b = list(range(101))
    memo = {}
    for l in range(int(input())):
        x, y = input().split()
        b[int(x)] = int(y)
    for s in range(int(input())):
        x, y = input().split()
        b[int(x)] = int(y)
    ans = f(1)
    print(ans if ans < BIG else -1)
