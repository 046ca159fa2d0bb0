import sys

sys.setrecursionlimit(10**6)


def dfs(pos, cnt):
    if cnt >= best[pos] or cnt >= best[100]:
        return
    best[pos] = cnt
    for d in range(6, 0, -1):
        if pos + d > 100:
            continue
        if warp[pos + d]:
            dfs(warp[pos + d], cnt + 1)
        else:
            dfs(pos + d, cnt + 1)


n, m = map(int, input().split())
warp = [0] * 101
best = [100] * 101
for _ in range(n + m):
    s, e = map(int, input().split())
    warp[s] = e
dfs(1, 0)
print(best[100])
