import sys
input = sys.stdin.readline
INF = int(1e9)

N, M = map(int, input().split())
L_start, L_end = [], []
S_start, S_end = [], []
for _ in range(N):
    x, y = map(int, input().split())
    L_start.append(x)
    L_end.append(y)
for _ in range(M):
    u, v = map(int, input().split())
    S_start.append(u)
    S_end.append(v)

# dp[i] : i번 칸까지 굴린 최소 횟수
dp = [INF] * 107
dp[1] = 0
# for i in range(2, 8):
#     dp[i] = 1

for i in range(2, 101):
    before = []
    for j in range(1, 7):
        if i - j < 1:
            continue
        if (i - j) in L_start or (i - j) in S_start:
            continue
        before.append(dp[i - j])
    if len(before) != 0:
        dp[i] = min(dp[i], min(before) + 1)

    if i in L_start:
        idx = L_start.index(i)
        dp[L_end[idx]] = min(dp[L_end[idx]], dp[i])
    elif i in S_start:
        idx = S_start.index(i)
        dp[S_end[idx]] = min(dp[S_end[idx]], dp[i])

print(dp[100])
