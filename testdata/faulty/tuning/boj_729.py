from collections import deque

n, m = map(int, input().split())
up = {}
down = {}
for i in range(n):
    x, y = map(int, input().split())
    up[x] = y
for i in range(m):
    u, v = input().split()
    down[u] = v

visited = [0 for i in range(101)]

def bfs(v):
    queue = deque([v])
    visited[v] = 1
    while queue:
        now = queue.popleft()
        # 주사위 굴리기
        for i in range(1, 6):
            new = now + i
            if new in up.keys():
                new = up[new]
            if new in down.keys():
                new = down[new]
            if new <= 100 and visited[new] == 0:
                visited[new] = visited[now] + 1
                queue.append(new)

bfs(1)
print(visited[100] - 1)
