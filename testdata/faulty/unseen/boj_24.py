from collections import deque

n,m=map(int,input().split())
arr=[0]*101
for i in range(n+m):
    x,y=map(int,input().split())
    arr[x]=y

visit=[0]*101
visit[1]=1
st=deque([1])
while st:
    v=st.pop()
    for i in (v+1,v+2,v+3,v+4,v+5,v+6):
        if 1<=i<=100:
            if arr[i]!=0:
                i=arr[i]
            if visit[i]==0:
                visit[i]=visit[v]+1
                st.append(i)
print(visit[100]-1)
