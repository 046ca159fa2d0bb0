from collections import deque
N,M=map(int,input().split())
board=[i for i in range(101)]
for i in range(N+M):
    s,e=map(int,input().split())
    board[s]=e
visited=[False]*101
count=[0]*101
q=deque([1])
visited[1]=True
while q:
    now=q.popleft()
    if now==100:
        break
    for k in range(1,7): #주사위
        nx=now+k
        if nx<=100 and not visited[nx]:
            visited[nx]=True
            count[board[nx]]=count[now]+1
            q.append(board[nx])
print(count[100])
