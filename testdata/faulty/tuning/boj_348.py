import sys
sys.setrecursionlimit(10**6)
input = sys.stdin.readline
INF = int(1e9)

def go(x):
    if x == 100:
        return 0
    if dp[x] != -1:
        return dp[x]
    dp[x] = INF
    ret = INF
    for dice in (6, 5, 4, 3, 2, 1):
        nx = x + dice
        if nx > 100:
            continue
        if nx in up:
            ret = min(ret, go(up[nx]) + 1)
        elif nx in down:
            ret = min(ret, go(down[nx]) + 1)
        else:
            ret = min(ret, go(nx) + 1)
    dp[x] = ret
    return ret

N, M = map(int, input().split())
up = dict()
down = dict()
for _ in range(N):
    x, y = map(int, input().split())
    up[x] = y
for _ in range(M):
    u, v = map(int, input().split())
    down[u] = v

dp = [-1] * 101
# visited = [False] * 101
print(go(1))
# print(dp)
