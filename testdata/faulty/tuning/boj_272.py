import sys
input = sys.stdin.readline

n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

INF = int(1e9)
dp = [INF] * 101  # i번 칸까지 굴린 횟수
dp[1] = 0

while True:
    changed = False
    for i in range(1, 100):
        if dp[i] == INF:
            continue
        for d in range(1, 7):
            if i + d > 100:
                break
            to = move.get(i + d, i + d)
            changed = dp[to] > dp[i] + 1
            if changed:
                dp[to] = dp[i] + 1
    if not changed:
        break

print(dp[100])
