import sys
sys.setrecursionlimit(10**6)
input = sys.stdin.readline

def go(now, cnt):
    global ans
    if now == 100:
        ans = min(ans, cnt)
        return
    if cnt >= ans:  # 가지치기
        return
    chk[now] = True
    for dice in (6, 5, 4, 3, 2, 1):
        nx = now + dice
        if nx <= 100:
            nx = pan[nx]
            if not chk[nx]:
                go(nx, cnt + 1)


N, M = map(int, input().split())
pan = list(range(101))
for i in range(N + M):
    s, e = map(int, input().split())
    pan[s] = e
chk = [False] * 101
ans = 1e9
go(1, 0)
print(ans)
