# 16928 뱀과 사다리 게임
# dp[i] = i번 칸까지 주사위 최소 횟수
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
sadari = {}
bam = {}
for _ in range(n):
    a, b = map(int, input().split())
    sadari[a] = b
for _ in range(m):
    a, b = map(int, input().split())
    bam[a] = b

dp = [999] * 101
dp[1] = 0

for i in range(2, 101):
    tmp = []
    for k in range(1, 7):
        if i - k >= 1 and i - k not in sadari and i - k not in bam:
            tmp.append(dp[i - k] + 1)
    if len(tmp) > 0:
        dp[i] = min(dp[i], min(tmp))

    if i in sadari:
        dp[sadari[i]] = min(dp[sadari[i]], dp[i])
    elif i in bam:
        dp[bam[i]] = min(dp[bam[i]], dp[i])

# for i in range(10):
#     print(dp[i*10+1:i*10+11])
print(dp[100])
