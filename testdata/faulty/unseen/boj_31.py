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

dp = [9999] * 107
dp[1] = 0

i = 1
while i < 100:
    if i in sadari:
        dp[sadari[i]] = min(dp[sadari[i]], dp[i])
    elif i in bam:
        if dp[i] < dp[bam[i]]:
            dp[bam[i]] = dp[i]
            i = bam[i]
    else:
        # 주사위 굴리기
        for k in range(1, 7):
            if dp[i + k] > dp[i] + 1:
                dp[i + k] = dp[i] + 1
    i += 1

# for r in range(10):
#     print(dp[r*10+1:r*10+11])
print(dp[100])
