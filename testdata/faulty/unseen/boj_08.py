from collections import deque
n,m=map(int,input().split())
game=[[0]*10 for _ in range(10)]
cnt=[[-1]*10 for _ in range(10)]
for _ in range(n+m):
    a,b=map(int,input().split())
    game[(a-1)//10][(a-1)%10]=b

q=deque()
q.append((0,0))
cnt[0][0]=0
while q:
    r,c=q.popleft()
    for i in range(1,7):
        nr,nc=r,c+i
        if nc>9: # 다음 줄로
            nr+=1
            nc-=10
        if nr>9 or cnt[nr][nc]!=-1:
            continue
        cnt[nr][nc]=cnt[r][c]+1
        if game[nr][nc]:
            tr,tc=divmod(game[nr][nc]-1,10)
            cnt[tr][tc]=cnt[nr][nc]
            q.append((tr,tc))
        else:
            q.append((nr,nc))
print(cnt[9][9])
