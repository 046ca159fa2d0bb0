import sys

N, M = map(int, sys.stdin.readline().split())
move = {}
for _ in range(N + M):
    a, b = map(int, sys.stdin.readline().split())
    move[a] = b

INF = int(1e9)
# dp[i] : i번 칸까지 가는 최소 횟수
dp = [INF] * 101
dp[1] = 0

for i in range(1, 100):
    if dp[i] == INF:
        continue
    for k in range(1, 7):
        j = i + k
        if j > 100:
            break
        if j in move:
            j = move[j]
        dp[j] = min(dp[j], dp[i] + 1)

print(dp[100])
