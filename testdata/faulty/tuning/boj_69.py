from collections import deque
n,m=map(int,input().split())
sadari=[]
bam=[]
for i in range(n):
    a,b=map(int,input().split())
    sadari.append([a,b])
for i in range(m):
    a,b=map(int,input().split())
    bam.append([a,b])
#print(sadari,bam)
pan=[0]*101
bang=[False]*101
cnt=0
q=deque()
q.append(1)
bang[1]=True
while q:
    x=q.popleft()
    if x==100:
        break
    for i in range(1,7):
        nx=x+i
        if nx<=100 and bang[nx]==False:
            bang[nx]=True
            flag=0
            for s in sadari:
                if s[0]==nx:
                    flag=1
                    pan[s[1]]=pan[x]+1
                    bang[s[1]]=True
                    q.append(s[1])
            for s in bam:
                if s[0]==nx:
                    flag=1
                    pan[s[1]]=pan[x]+1
                    bang[s[1]]=True
                    q.append(s[1])
            if flag==0:
                pan[nx]=pan[x]+1
                q.append(nx)
print(pan[100])
