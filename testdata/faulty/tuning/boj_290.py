import sys
sys.setrecursionlimit(10**6)
input = sys.stdin.readline

def go(pos, cnt):
    if pos > 100:
        return
    if cnt >= best[pos]:
        return
    best[pos] = cnt
    if warp[pos]:
        go(warp[pos], cnt + 1)
        return
    for dice in (6, 5, 4, 3, 2, 1):
        go(pos + dice, cnt + 1)

N, M = map(int, input().split())
warp = [0] * 101
best = [100] * 101
for _ in range(N + M):
    a, b = map(int, input().split())
    warp[a] = b
go(1, 0)
print(best[100])
