from collections import deque
import sys, math

N, M = map(int, input().split())
up = dict()
down = dict()
for i in range(N):
    x, y = map(int, input().split())
    up[x] = y
for i in range(M):
    u, v = map(int, input().split())
    down[u] = v

graph = [0] * 101
visit = [False] * 101

def bfs(start):
    que = deque([start])
    visit[start] = True
    while que:
        now = que.popleft()
        if now == 100:
            return graph[now]
        for dice in range(1, 6):  # 주사위 굴리기
            nx = now + dice
            if nx <= 100 and not visit[nx]:
                visit[nx] = True
                if nx in up:  # 사다리
                    nx = up[nx]
                elif nx in down:  # 뱀
                    nx = down[nx]
                visit[nx] = True
                graph[nx] = graph[now] + 1
                que.append(nx)

print(bfs(1))
