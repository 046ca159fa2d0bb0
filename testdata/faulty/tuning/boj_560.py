from collections import deque
a,b=map(int,input().split())
L=[0]*101
for i in range(a+b):
    x,y=map(int,input().split())
    L[x]=y
V=[0]*101
C=[0]*101
Q=deque()
Q.append(1)
V[1]=1
while Q:
    p=Q.popleft()
    if p==100:break
    for z in (p+1,p+2,p+3,p+4,p+5,p+6):
        if z<101 and V[z]==0:
            V[z]=1
            if L[z]!=0: #뱀 또는 사다리
                V[L[z]]=1
                C[L[z]]=C[p]+1
                Q.append(L[z])
            else: #그냥 칸
                C[z]=C[p]+1
                Q.append(z)
print(C[100])
