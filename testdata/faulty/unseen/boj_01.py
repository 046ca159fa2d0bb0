# 16928 뱀과 사다리 게임
import sys
input = sys.stdin.readline
INF = int(1e9)

n, m = map(int, input().split())
sadari = {}
bam = {}
for _ in range(n):
    a, b = map(int, input().split())
    sadari[a] = b
for _ in range(m):
    a, b = map(int, input().split())
    bam[a] = b

# dp[i] : i번 칸까지 주사위 최소 횟수
dp = [INF] * 101
dp[1] = 0

for i in range(2, 101):
    for j in range(max(1, i - 6), i):
        if j in sadari or j in bam:
            continue
        dp[i] = min(dp[i], dp[j] + 1)
    if i in sadari:
        dp[sadari[i]] = min(dp[sadari[i]], dp[i])
    elif i in bam:
        dp[bam[i]] = min(dp[bam[i]], dp[i])

# for i in range(10):
#     print(dp[i*10+1:i*10+11])
print(dp[100])
