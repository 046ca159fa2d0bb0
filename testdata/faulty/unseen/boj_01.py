n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

dp = [1000] * 101
dp[1] = 0
for i in range(1, 100):
    for j in range(1, 7):
        if i + j > 100:
            break
        k = move.get(i + j, i + j)
        dp[k] = min(dp[k], dp[i] + 1)
print(dp[100])
