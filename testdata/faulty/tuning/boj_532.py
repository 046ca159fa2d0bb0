import sys
input = sys.stdin.readline

n, m = map(int, input().split())
ladder = [0] * 101
snake = [0] * 101
for _ in range(n):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    snake[u] = v

INF = 10 ** 6
dp = [INF] * 101
dp[1] = 0


def before(i):
    best = INF
    for k in range(max(1, i - 6), i):
        if ladder[k] == 0 and snake[k] == 0:
            best = min(best, dp[k])
    return best


for i in range(2, 101):
    dp[i] = min(dp[i], before(i) + 1)
    if ladder[i] != 0:
        dp[ladder[i]] = min(dp[ladder[i]], dp[i])
    elif snake[i] != 0 and dp[i] < dp[snake[i]]:
        dp[snake[i]] = dp[i]
        # 내려간 칸부터 다시 갱신
        for j in range(snake[i] + 1, i):
            if ladder[j] == 0 and snake[j] == 0:
                dp[j] = min(dp[j], before(j) + 1)

print(dp[100])
