from collections import deque

a,b=map(int,input().split())
back=[0]*101
start=set()
for _ in range(a+b):
    x,y=map(int,input().split())
    back[y]=x
    start.add(x)

# 100에서 거꾸로 탐색
v=[-1]*101
v[100]=0
dq=deque([100])
while dq:
    now=dq.popleft()
    land=back[now] if back[now] else now
    for i in range(1,7):
        pre=land-i
        if pre<1 or pre in start: continue
        if v[pre]==-1:
            v[pre]=v[now]+1
            dq.append(pre)
print(v[1])
