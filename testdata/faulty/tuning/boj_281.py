import sys
input = sys.stdin.readline

n, m = map(int, input().split())
up = [0] * 107
down = [0] * 107
for _ in range(n):
    x, y = map(int, input().split())
    up[x] = y
for _ in range(m):
    x, y = map(int, input().split())
    down[x] = y

dp = [999] * 107
dp[0] = 0
dp[1] = 0
flag = False
i = 1
while i < 100:
    back = 0
    if dp[i] == 999:
        i += 1
        continue
    for k in range(1, 7):
        j = i + k
        if j > 100:
            break
        if up[j] != 0:
            dp[up[j]] = min(dp[up[j]], dp[i] + 1)
        elif down[j] != 0:
            if dp[down[j]] > dp[i] + 1:
                dp[down[j]] = dp[i] + 1
                flag = True
                if back == 0 or down[j] < back:
                    back = down[j]
        else:
            dp[j] = min(dp[j], dp[i] + 1)
    if back != 0 and back < i:
        i = back
    i += 1

# print(dp)
print(dp[100])
