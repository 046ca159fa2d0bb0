a=input().split()
N=int(a[0])
M=int(a[1])
list1=[]
list2=[]
for i in range(N+M):
    b=input().split()
    list1.append(int(b[0]))
    list2.append(int(b[1]))

def go(x):
    if x in list1:
        return list2[list1.index(x)]
    else:
        return x

mal=1
count=0
while True:
    if mal>=93: #거의 다 왔으면 한번만 더
        count=count+1
        break
    hubo=[]
    for ju in [1,2,3,4,5,6]:
        hubo.append(go(mal+ju))
    mal=max(hubo)
    count=count+1
    #print(mal,count)
print(count)
