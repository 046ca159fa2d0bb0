from collections import deque

dx = [1, 2, 3, 4, 5, 6]

def show():
    for r in range(10):
        print(*visit[r*10+1:r*10+11])

def bfs(v):
    que = deque([v])
    visit[v] = 1
    while que:
        x = que.pop()
        for i in range(6):
            nx = x + dx[i]
            if visit[nx] == 0 and nx <= 100:
                if game[nx]:
                    nx = game[nx]
                if visit[nx] == 0:
                    visit[nx] = visit[x] + 1
                    que.append(nx)

a, b = map(int, input().split())
game = [0] * 101
visit = [0] * 101
for _ in range(a + b):
    s, e = map(int, input().split())
    game[s] = e

bfs(1)
# show()
print(visit[100])
