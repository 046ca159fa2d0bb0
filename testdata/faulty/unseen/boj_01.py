# 백준 16928 뱀과 사다리 게임
n, m = map(int, input().split())
ladder = {}
snake = {}
for i in range(n):
    a, b = map(int, input().split())
    ladder[a] = b
for i in range(m):
    a, b = map(int, input().split())
    snake[a] = b

dp = [1000] * 101
dp[1] = 0

for _ in range(2):
    for i in range(1, 100):
        for dice in range(1, 7):
            nx = i + dice
            if nx > 100:
                break
            if nx in ladder:
                dp[ladder[nx]] = min(dp[ladder[nx]], dp[i] + 1)
            elif nx in snake:
                dp[snake[nx]] = min(dp[snake[nx]], dp[i] + 1)
            else:
                dp[nx] = min(dp[nx], dp[i] + 1)

# print(dp)
print(dp[100])
