import sys
sys.setrecursionlimit(10**5)
input = sys.stdin.readline

def go(now, cnt):
    global ans
    if cnt >= ans or memo[now] <= cnt:
        return
    memo[now] = cnt
    if now >= 94:
        ans = cnt + 1
        if now == 100: ans = cnt
        return
    up = [x for x in range(now+1, now+7) if x in L]
    down = [x for x in range(now+1, now+7) if x in S]
    for x in up:
        go(L[x], cnt+1)
    if not up:
        for x in range(now+6, now, -1):
            if x not in down and x not in up:
                go(x, cnt+1)
                break
    for x in down:
        go(S[x], cnt+1)

N, M = map(int, input().split())
L = dict(tuple(map(int, input().split())) for _ in range(N))
S = dict(tuple(map(int, input().split())) for _ in range(M))
memo = [1000]*101
ans = 1000
go(1, 0)
print(ans)
