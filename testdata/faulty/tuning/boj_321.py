n, m = map(int, input().split())
jump = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    jump[a] = b
best = [99] * 101
ans = 99


def go(x, rolls):
    if x > 100 or rolls >= best[x]:
        return
    best[x] = rolls
    if x == 100:
        global ans
        ans = rolls
        return
    for d in range(5, 0, -1):
        go(jump.get(x + d, x + d), rolls + 1)


go(1, 0)
print(ans)
