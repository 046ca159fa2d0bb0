N,M=map(int,input().split())
L=[list(map(int,input().split())) for i in range(N)]
S=[list(map(int,input().split())) for i in range(M)]
now=[1]
gone=[1]
ans=1
while 100 not in now:
    tmp=[]
    for x in now:
        for j in range(1,6):
            y=x+j
            for a,b in L+S:
                if y==a:
                    y=b
                    break
            if y<=100 and y not in gone:
                gone.append(y)
                tmp.append(y)
    now=tmp
    ans+=1
print(ans)
