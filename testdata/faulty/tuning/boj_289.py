n, m = map(int, input().split())
ladder = {}
snake = {}
for _ in range(n):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    snake[u] = v

# dp[i] = i번 칸까지 주사위 최소 횟수
dp = [999] * 101
dp[1] = 0
for i in range(2, 101):
    for j in range(max(1, i - 6), i):
        if j in ladder or j in snake:
            continue
        dp[i] = min(dp[i], dp[j] + 1)
    if i in ladder:
        dp[ladder[i]] = min(dp[ladder[i]], dp[i])
    if i in snake:
        dp[snake[i]] = min(dp[snake[i]], dp[i])
print(dp[100])
