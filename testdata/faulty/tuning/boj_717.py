# 16928 뱀과 사다리 게임
# dp[i] = i번 칸까지 가는 최소 횟수
import sys
input = sys.stdin.readline

n,m = map(int,input().split())
move = [0]*101
for _ in range(n+m):
    a,b = map(int,input().split())
    move[a] = b

dp = [9999]*101
dp[1] = 0
for i in range(2,101):
    for j in range(max(1,i-6),i):
        if move[j] == 0:
            dp[i] = min(dp[i],dp[j]+1)
    if move[i]:
        dp[move[i]] = min(dp[move[i]],dp[i])
#print(dp)
print(dp[100])
