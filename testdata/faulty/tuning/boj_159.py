import sys
input = sys.stdin.readline

n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

INF = 10 ** 9
dp = [INF] * 101
dp[1] = 0

# dp[i] : i번 칸까지 가는 최소 횟수
for i in range(1, 100):
    for d in range(1, 7):
        if i + d > 100:
            break
        to = move.get(i + d, i + d)
        dp[to] = min(dp[to], dp[i] + 1)

print(dp[100])
