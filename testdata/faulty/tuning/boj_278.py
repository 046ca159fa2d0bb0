# 백준 16928 뱀과 사다리 게임 (DP 풀이)
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
move = [0] * 101
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

INF = int(1e9)
dp = [INF] * 107  # dp[i] : i번 칸까지 주사위를 굴린 최소 횟수
dp[1] = 0

i = 1
while i < 100:
    if move[i]:
        to = move[i]
        if dp[i] < dp[to]:
            dp[to] = dp[i]
            if to < i:  # 뱀
                i = to
    else:
        # 주사위 굴리기
        for d in range(1, 7):
            dp[i + d] = min(dp[i + d], dp[i] + 1)
    i += 1

print(dp[100])
