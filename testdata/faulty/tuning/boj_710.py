from collections import deque

n, m = map(int, input().split())
game = [i for i in range(101)]

for _ in range(n):
    x, y = map(int, input().split())
    game[x] = y

for _ in range(m):
    u, v = map(int, input().split())
    game[u] = v

check = [0] * 101
dx = [1, 2, 3, 4, 5, 6]
ans = []


def bfs():
    queue = deque()
    queue.append((1, 0))
    check[1] = 1
    while queue:
        x, c = queue.popleft()
        if x == 100:
            ans.append(c)
            continue
        for i in range(6):
            nx = x + dx[i]
            if nx > 100 or check[nx] == 1:
                continue
            check[nx] = 1
            if game[nx] != nx:
                x = game[nx]
                queue.append((x, c + 1))
            else:
                queue.append((nx, c + 1))


bfs()
print(min(ans))
