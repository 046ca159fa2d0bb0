from collections import deque

n, m = map(int, input().split())
ladders = dict(tuple(map(int, input().split())) for _ in range(n))
snakes = dict(tuple(map(int, input().split())) for _ in range(m))

def stuck(x):
    k = 0
    i = 1
    while i <= 6:
        if x + i in snakes:
            k += 1
        i += 1
    return k == 6

def bfs():
    visited = [0] * 101
    q = deque([(1, 0)])
    visited[1] = 1
    while q:
        x, c = q.popleft()
        if x == 100:
            return c
        flag = stuck(x)
        for i in range(1, 7):
            nx = x + i
            if nx > 100:
                continue
            if nx in ladders:
                nx = ladders[nx]
            elif nx in snakes:
                if not flag:
                    continue
                nx = snakes[nx]
            if nx <= 100 and visited[nx] == 0:
                visited[nx] = 1
                q.append((nx, c + 1))
    return -1

print(bfs())
