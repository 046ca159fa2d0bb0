from collections import deque
import sys
input=sys.stdin.readline

n,m=map(int,input().split())
board=[0]*101
visit=[0]*101
lad=[0]*101
snk=[0]*101
for _ in range(n):
    a,b=map(int,input().split())
    lad[a]=b
for _ in range(m):
    a,b=map(int,input().split())
    snk[a]=b

def bfs():
    q=deque([1])
    visit[1]=1
    while q:
        x=q.popleft()
        # if x==100:
        #     return
        for i in range(1,7):
            nx=x+i
            if nx<=100 and visit[nx]==0:
                visit[nx]=1
                if lad[nx]:
                    board[lad[nx]]=board[x]+1
                    visit[lad[nx]]=1
                    q.append(lad[nx])
                elif snk[nx]:
                    board[snk[nx]]=board[x]+1
                    visit[snk[nx]]=1
                    q.append(snk[nx])
                else:
                    board[nx]=board[x]+1
                    q.append(nx)
bfs()
print(board[100])
