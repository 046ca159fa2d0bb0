n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

dp = [1000] * 101
dp[1] = 0

for i in range(1, 100):
    for d in range(1, 7):
        j = i + d
        if j > 100:
            break
        if j in move:
            j = move[j]
        dp[j] = min(dp[j], dp[i] + 1)

print(dp[100])
