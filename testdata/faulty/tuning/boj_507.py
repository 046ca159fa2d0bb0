# 16928 뱀과 사다리 게임
# dp[i] = i번 칸까지 가는 최소 횟수
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
sadari = {}
baem = {}
for _ in range(n):
    a, b = map(int, input().split())
    sadari[a] = b
for _ in range(m):
    a, b = map(int, input().split())
    baem[a] = b

dp = [9999] * 107
dp[1] = 0

for i in range(1, 100):
    if i in sadari or i in baem:
        continue
    for j in range(1, 7):
        k = i + j
        if k in sadari:
            dp[sadari[k]] = min(dp[sadari[k]], dp[i] + 1)
        elif k in baem:
            dp[baem[k]] = min(dp[baem[k]], dp[i] + 1)
        else:
            dp[k] = min(dp[k], dp[i] + 1)

# for r in range(10):
#     print(dp[r*10+1:r*10+11])
print(dp[100])
