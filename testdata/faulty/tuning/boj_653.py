n,m=map(int,input().split())
J=dict(tuple(map(int,input().split())) for _ in range(n+m))
S={0}
r=0
while 100 not in S:
    S={J.get(p+d,p+d) for p in S for d in range(1,7) if p+d<=100}
    r+=1
print(r)
