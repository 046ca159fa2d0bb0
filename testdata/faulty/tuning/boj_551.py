N,M=input().split()
sadari=[]
baem=[]
for i in range(int(N)):
    sadari.append(list(map(int,input().split())))
for i in range(int(M)):
    baem.append(list(map(int,input().split())))

mal=1
count=0
while mal<100:
    hubo=[]
    for jusawi in [1,2,3,4,5,6]:
        k=mal+jusawi
        for s in sadari:
            if s[0]==mal+jusawi:
                k=s[1]
        for b in baem:
            if b[0]==mal+jusawi:
                k=b[1]
        hubo.append(k)
    mal=max(hubo)
    count=count+1
    #print(mal,hubo)
print(count)
