from collections import deque

def find(x):
    for s, e in info:
        if s == x:
            return e
    return 0

N, M = map(int, input().split())
info = [list(map(int, input().split())) for _ in range(N+M)]
visited = [False] * 101
dist = [0] * 101

q = deque()
q.append(1)
visited[1] = True
while q:
    now = q.popleft()
    #print(now, dist[now])
    for d in [6, 5, 4, 3, 2, 1]:
        nx = now + d
        if nx == 100:
            print(dist[now] + 1)
            exit()
        if not visited[nx] and nx <= 100:
            visited[nx] = True
            to = find(nx)
            if to:  # 뱀 or 사다리
                dist[to] = dist[now] + 1
                visited[to] = True
                q.append(to)
            else:
                dist[nx] = dist[now] + 1
                q.append(nx)
