n,m=map(int,input().split())
a=list(range(101))
for i in range(n+m):
    x,y=map(int,input().split())
    a[x]=y
d=[-1]*101
d[1]=0
q=[1]
while q:
    x=q.pop()
    for i in range(1,7):
        if x+i>100: break
        y=a[x+i]
        if d[y]<0: d[y]=d[x]+1; q.append(y)
print(d[100])
