n, m = map(int, input().split())
move = [i for i in range(101)]
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

# dp[i] : i번 칸까지 가는 최소 횟수
dp = [1000] * 101
dp[1] = 0

for i in range(1, 100):
    for d in range(1, 7):
        if i + d <= 100:
            to = move[i + d]
            dp[to] = min(dp[to], dp[i] + 1)

print(dp[100])
