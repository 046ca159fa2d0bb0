n,m=map(int,input().split())
sadari=[]
bam=[]
for i in range(n):
    sadari.append(list(map(int,input().split())))
for i in range(m):
    bam.append(list(map(int,input().split())))
sadari.sort()
bam.sort()

now=1
cnt=0
route=[]
while now!=100:
    if now>=94:
        cnt+=1
        break
    hubo=[]
    for d in range(1,7):
        a=now+d
        for s in sadari:
            if s[0]==now+d:
                a=s[1]
        for b in bam:
            if b[0]==now+d:
                a=b[1]
        hubo.append(a)
    #print(now,hubo)
    now=max(hubo)
    cnt+=1
print(cnt)
