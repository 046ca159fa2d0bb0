import sys
input = sys.stdin.readline

n, m = map(int, input().split())
sadari = {}
baem = []
for _ in range(n):
    x, y = map(int, input().split())
    sadari[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    baem.append(u)

# dp[i] : i번 칸까지 주사위 최소 횟수
dp = [1000] * 101
dp[1] = 0
for i in range(2, 101):
    if i in baem:
        continue
    for j in range(max(1, i - 6), i):
        if j not in sadari:
            dp[i] = min(dp[i], dp[j] + 1)
    if i in sadari:
        dp[sadari[i]] = min(dp[sadari[i]], dp[i])

# print(dp)
print(dp[100])
