from collections import deque

n,m=map(int,input().split())
up={}
down={}
for i in range(n):
    x,y=map(int,input().split())
    up[x]=y
for i in range(m):
    u,v=map(int,input().split())
    down[u]=v
dist=[-1]*101
dist[1]=0
q=deque([1])
while q:
    x=q.popleft()
    for nx in range(x+1,x+7):
        if nx<=100 and dist[nx]==-1:
            dist[nx]=dist[x]+1
            if nx in up: #사다리
                dist[up[nx]]=dist[nx]
                q.append(up[nx])
            elif nx in down: #뱀
                dist[down[nx]]=dist[nx]
                q.append(down[nx])
            else:
                q.append(nx)
print(dist[100])
