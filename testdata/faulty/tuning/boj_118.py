n,m=map(int,input().split())
arr=[i for i in range(101)]
for i in range(n+m):
    a,b=map(int,input().split())
    arr[a]=b

방문=[0]*101
방문[1]=1
현재=[1]
횟수=0
while 100 not in 현재:
    다음=[]
    for x in 현재:
        for j in range(1,7):
            y=arr[x+j]
            if y<=100 and 방문[y]==0:
                방문[y]=1
                다음.append(y)
    현재=다음
    횟수+=1
    print(횟수,현재)
print(횟수)
