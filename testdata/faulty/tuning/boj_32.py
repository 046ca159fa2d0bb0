n, m = map(int, input().split())
link = [0] * 101
for _ in range(n + m):
	a, b = map(int, input().split())
	link[a] = b

INF = int(1e9)
dp = [INF] * 101
dp[1] = 0

for i in range(1, 100):
	if dp[i] == INF:
		continue
	for j in range(i + 1, min(i + 6, 100) + 1):
		t = link[j] if link[j] else j
		dp[t] = min(dp[t], dp[i] + 1)

print(dp[100])
