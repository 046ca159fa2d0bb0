N,M=map(int,input().split())
ls=[];le=[]
ss=[];se=[]
for i in range(N):
    a,b=map(int,input().split())
    ls.append(a);le.append(b)
for i in range(M):
    a,b=map(int,input().split())
    ss.append(a);se.append(b)
#ls.sort()
seen=[1]
que=[[1,0]]
def go(p,c):
    if p not in seen:
        seen.append(p)
        que.append([p,c])
while len(que)!=0:
    t=que.pop(0)
    if t[0]==100:
        break
    k=1
    while k<7 and t[0]+k<=100:
        p=t[0]+k
        if p in ls:
            go(le[ls.index(p)],t[1]+1)
        if p in ss:
            go(se[ss.index(p)],t[1]+1)
        else:
            go(p,t[1]+1)
        k+=1
print(t[1])
