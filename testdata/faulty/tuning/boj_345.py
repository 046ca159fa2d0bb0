N,M=map(int,input().split())
L=[list(map(int,input().split())) for i in range(N)]
S=[list(map(int,input().split())) for i in range(M)]
L.sort()
#L.sort(key=lambda x:x[0]-x[1])

def arrive(p):
    for x,y in L:
        if x==p:
            return y
    for u,v in S:
        if u==p:
            return v
    return p

now=1
count=0
route=[]
while True:
    if 99-now<=6:
        count+=1
        break
    cand=[]
    for k in range(1,7):
        cand.append(arrive(now+k))
    now=max(cand)
    route.append(now)
    count+=1
#print(route)
print(count)
