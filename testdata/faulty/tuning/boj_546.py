# 16928 뱀과 사다리 게임
n, m = map(int, input().split())
warp = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    warp[a] = b

# dp[i] : i번 칸까지 가는 최소 횟수
dp = [1000] * 101
dp[1] = 0
for i in range(1, 100):
    for d in range(1, 7):
        if i + d <= 100:
            t = warp.get(i + d, i + d)
            dp[t] = min(dp[t], dp[i] + 1)
# print(dp)
print(dp[100])
