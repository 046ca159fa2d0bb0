a,b=map(int,input().split())
sadari={}
baem={}
for i in range(a):
    x,y=map(int,input().split())
    sadari[x]=y
for i in range(b):
    x,y=map(int,input().split())
    baem[x]=y
d=[1000]*107
d[1]=0
i=1
while i<100:
    if i in sadari:
        d[sadari[i]]=min(d[sadari[i]],d[i])
    elif i in baem:
        if d[i]<d[baem[i]]:
            d[baem[i]]=d[i]
            i=baem[i]
    else:
        for j in range(1,7):
            d[i+j]=min(d[i+j],d[i]+1)
    i+=1
print(d[100])
