n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

dp = [999] * 101
dp[1] = 0
for i in range(1, 100):
    for d in range(1, 7):
        if i + d > 100:
            break
        t = move.get(i + d, i + d)
        dp[t] = min(dp[t], dp[i] + 1)
print(dp[100])
