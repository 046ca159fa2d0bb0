# 16928 뱀과 사다리 게임
n, m = map(int, input().split())
move = {}
for _ in range(n):
    x, y = map(int, input().split())
    move[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    move[u] = v

dp = [999] * 101
dp[1] = 0

for i in range(1, 100):
    for dice in range(1, 7):
        nxt = i + dice
        if nxt > 100:
            break
        if nxt in move:
            nxt = move[nxt]
        dp[nxt] = min(dp[nxt], dp[i] + 1)

# print(dp)
print(dp[100])
