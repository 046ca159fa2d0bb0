N,M=map(int,input().split())
ladder=[list(map(int,input().split())) for _ in range(N)]
snake=[list(map(int,input().split())) for _ in range(M)]
go=dict(ladder+snake)

INF=int(1e9)
dp=[INF]*101 # dp[i] = i번 칸까지 최소 횟수
dp[1]=0
for i in range(1,100):
    if dp[i]==INF:
        continue
    for j in range(i+1,min(i+6,100)+1):
        if j in go:
            dp[go[j]]=min(dp[go[j]],dp[i]+1)
        else:
            dp[j]=min(dp[j],dp[i]+1)
print(dp[100])
