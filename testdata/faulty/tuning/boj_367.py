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

INF = 987654321
dp = [INF] * 107
dp[1] = 0
cnt = 0

for i in range(1, 100):
    if i in sadari or i in bam:
        continue
    for dice in [1, 2, 3, 4, 5, 6]:
        nx = i + dice
        if nx > 100:
            break
        if nx in sadari:
            if dp[sadari[nx]] > dp[i] + 1:
                dp[sadari[nx]] = dp[i] + 1
        elif nx in bam:
            if dp[bam[nx]] > dp[i] + 1:
                dp[bam[nx]] = dp[i] + 1
        else:
            dp[nx] = min(dp[nx], dp[i] + 1)

# for i in range(10):
#     print(dp[i*10+1:i*10+11])
print(dp[100])
