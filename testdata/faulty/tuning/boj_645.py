n, m = map(int, input().split())
move = [i for i in range(101)]
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

INF = 10 ** 9
dp = [INF] * 101
dp[1] = 0

for i in range(1, 100):
    if dp[i] == INF:
        continue
    for d in range(1, 7):
        if i + d <= 100:
            t = move[i + d]
            dp[t] = min(dp[t], dp[i] + 1)

print(dp[100])
