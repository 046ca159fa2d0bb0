from collections import deque

def bfs():
    q = deque()
    q.append(1)
    visit[1] = True
    while q:
        x = q.popleft()
        if x == 100:
            print(pan[100])
            return
        for i in dice:
            nx = x + i
            if nx <= 100 and visit[nx] == False:
                visit[nx] = True
                if nx in up.keys():  # 사다리
                    nx = up[nx]
                elif nx in down.keys():  # 뱀
                    nx = down[nx]
                visit[nx] = True
                pan[nx] = pan[x] + 1
                q.append(nx)


N, M = map(int, input().split())
dice = [1, 2, 3, 4, 5, 6]
pan = [0 for i in range(101)]
visit = [False for i in range(101)]
up = dict()
down = dict()
answer = 0

for i in range(N):
    x, y = map(int, input().split())
    up[x] = y
for i in range(M):
    u, v = map(int, input().split())
    down[u] = v

bfs()
