# 백준 16928 뱀과 사다리 게임
# dp[i] = i번 칸까지 가는데 필요한 최소 횟수
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
ladder = {}
snake = {}
for _ in range(n):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    snake[u] = v

dp = [999] * 101
dp[1] = 0

for i in range(1, 100):
    for d in range(1, 7):
        j = i + d
        if j > 100:
            break
        if j in ladder:
            dp[ladder[j]] = min(dp[ladder[j]], dp[i] + 1)
        elif j in snake:
            dp[snake[j]] = min(dp[snake[j]], dp[i] + 1)
        else:
            dp[j] = min(dp[j], dp[i] + 1)

# print(dp)
print(dp[100])
