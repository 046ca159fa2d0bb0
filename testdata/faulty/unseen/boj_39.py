from collections import deque
n,m=map(int,input().split())
g=[*range(101)]
for _ in range(n+m):
    x,y=map(int,input().split())
    g[x]=y
hit=[0]*101
q=deque([(1,0)])
while q:
    p,c=q.popleft()
    if p==100:
        print(c)
        break
    for t in range(min(p+6,100),p,-1):
        if hit[t]:break
        hit[t]=1
        q.append((g[t],c+1))
