N,M=map(int,input().split())
L1=[]
L2=[]
S1=[]
S2=[]
for i in range(N):
    x,y=map(int,input().split())
    L1.append(x)
    L2.append(y)
for i in range(M):
    u,v=map(int,input().split())
    S1.append(u)
    S2.append(v)

me=1
count=0
while me!=100:
    count=count+1
    if me>=94:
        break
    big=0
    for j in range(1,7):
        t=me+j
        if t in L1:
            t=L2[L1.index(t)]
        elif t in S1:
            t=S2[S1.index(t)]
        if t>big:
            big=t
    me=big
    #print("현재위치",me)
print(count)
