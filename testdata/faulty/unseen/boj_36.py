import math

N,M=map(int,input().split())
li=[list(map(int,input().split())) for _ in range(N+M)]
li.sort()

def cost(a,b):
    return math.ceil((b-a)/6)

# D[x] : x칸에 도착하는 최소 횟수
D={1:0}
for s,e in li:
    D[e]=1000

for t in range(N+M+1):
    for now in D:
        for s,e in li:
            if s>now:
                tmp=D[now]+cost(now,s)
                if tmp<D[e]:
                    D[e]=tmp

res=[]
for now in D:
    res.append(D[now]+cost(now,100))
#print(D)
print(min(res))
