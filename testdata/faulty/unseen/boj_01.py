# 16928 뱀과 사다리 게임
# dp[i] = i번 칸까지 가는 최소 횟수
n, m = map(int, input().split())
sadari = {}
baem = {}
for _ in range(n):
    a, b = map(int, input().split())
    sadari[a] = b
for _ in range(m):
    a, b = map(int, input().split())
    baem[a] = b

dp = [999] * 101
dp[1] = 0
for i in range(2, 101):
    tmp = []
    for j in range(1, 7):
        if i - j >= 1 and i - j not in baem and i - j not in sadari:
            tmp.append(dp[i - j])
    if tmp:
        dp[i] = min(dp[i], min(tmp) + 1)
    if i in sadari:
        dp[sadari[i]] = min(dp[sadari[i]], dp[i])
    if i in baem:
        dp[baem[i]] = min(dp[baem[i]], dp[i])
#print(dp)
print(dp[100])
