# bug: One left-to-right DP pass never carries on from a snake's tail that it has already passed.
# true: misses-snake-ride too-high never-rides-snake one-sweep stops-early:11
n, m = map(int, input().split())
jump = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    jump[a] = b

dp = [1000] * 101
dp[1] = 0
for i in range(1, 100):
    for d in range(1, 7):
        if i + d > 100:
            break
        to = jump.get(i + d, i + d)
        dp[to] = min(dp[to], dp[i] + 1)
print(dp[100])
