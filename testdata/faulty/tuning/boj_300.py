# 16928 뱀과 사다리 게임
n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

# dp[i] : i번 칸까지 주사위를 굴린 최소 횟수
dp = [999] * 101
dp[1] = 0

for i in range(2, 101):
    for d in range(1, 7):
        if i - d >= 1 and (i - d) not in move:
            dp[i] = min(dp[i], dp[i - d] + 1)
    if i in move:
        dp[move[i]] = min(dp[move[i]], dp[i])

print(dp[100])
