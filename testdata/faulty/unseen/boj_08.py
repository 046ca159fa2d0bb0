import sys
sys.setrecursionlimit(10**6)

def go(x, c):
    global ans
    if c >= ans:
        return
    if x == 100:
        ans = c
        return
    for k in range(6, 0, -1):
        if x + k > 100:
            continue
        y = pan[x + k]
        if not used[y]:
            used[y] = 1
            go(y, c + 1)
            used[y] = 0


N, M = map(int, input().split())
pan = list(range(101))  # 게임판
for i in range(N + M):
    p, q = map(int, input().split())
    pan[p] = q

used = [0] * 101
used[1] = 1
ans = 100
go(1, 0)  # 백트래킹
print(ans)
