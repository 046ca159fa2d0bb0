import sys
from collections import deque
input = sys.stdin.readline

n,m = map(int,input().split())
sadari = dict(tuple(map(int,input().split())) for _ in range(n))
baem = dict(tuple(map(int,input().split())) for _ in range(m))
pan = [0]*101
check = [False]*101

def bfs(s):
    q = deque([s])
    check[s] = True
    while q:
        x = q.popleft()
        for nx in (x+1,x+2,x+3,x+4,x+5,x+6):
            if nx > 100 or check[nx]: continue
            check[nx] = True
            # 사다리 or 뱀
            if (go := sadari.get(nx) or baem.get(nx)):
                check[go] = True
                pan[go] = pan[x] + 1
                q.append(go)
            else:
                pan[nx] = pan[x] + 1
                q.append(nx)
        # print(q)

bfs(1)
print(pan[-1])
