a=input().split()
n=int(a[0])
m=int(a[1])
start=[]
end=[]
for i in range(n+m):
    b=input().split()
    start.append(int(b[0]))
    end.append(int(b[1]))
me=1
count=0
while me!=100:
    hubo=[]
    for i in range(1,7):
        k=me+i
        if k in start:
            k=end[start.index(k)]
        if k<=100:
            hubo.append(k)
    me=max(hubo)   #제일 멀리 가는거
    count=count+1
print(count)
