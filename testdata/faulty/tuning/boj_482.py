# 뱀과 사다리 게임 (dp)
n, m = map(int, input().split())
sadari = [0] * 101
baem = [0] * 101
for _ in range(n):
    a, b = map(int, input().split())
    sadari[a] = b
for _ in range(m):
    a, b = map(int, input().split())
    baem[a] = b

dp = [999] * 101
dp[1] = 0

for i in range(1, 100):
    if dp[i] == 999:
        continue
    for j in range(1, 7):
        k = i + j
        if k > 100:
            break
        if sadari[k] != 0:
            dp[sadari[k]] = min(dp[sadari[k]], dp[i] + 1)
        elif baem[k] != 0:
            dp[baem[k]] = min(dp[baem[k]], dp[i] + 1)
        else:
            dp[k] = min(dp[k], dp[i] + 1)

# print(dp)
print(dp[100])
