a,b=map(int,input().split())
lad=[list(map(int,input().split())) for i in range(a)]
sn=[list(map(int,input().split())) for i in range(b)]
can={1}
t=0
while 100 not in can:
    t+=1
    can={p+d for p in can for d in (1,2,3,4,5,6) if p+d<101}
    for s,e in lad:
        if s in can:
            can.remove(s)
            can.add(e)
    for s,e in sn:
        if s in can:
            can|={e}
print(t)
