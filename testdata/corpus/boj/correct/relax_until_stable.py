n, m = map(int, input().split())
move = dict(tuple(map(int, input().split())) for _ in range(n + m))

dp = [999] * 101
dp[1] = 0
changed = True
while changed:
    changed = False
    for i in range(1, 100):
        for j in range(i + 1, i + 7):
            if j > 100:
                break
            k = move.get(j, j)
            if dp[k] > dp[i] + 1:
                dp[k] = dp[i] + 1
                changed = True
print(dp[-1])
