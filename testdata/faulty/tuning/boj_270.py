from collections import deque

n, m = map(int, input().split())
ladder = []
snake = []
for i in range(n):
    ladder.append(list(map(int, input().split())))
for i in range(m):
    snake.append(list(map(int, input().split())))

visited = [False] * 101
result = []
q = deque()
q.append((1, 0))
visited[1] = True
while q:
    now, cnt = q.popleft()
    if now == 100:
        result.append(cnt)
        continue
    for dice in [1, 2, 3, 4, 5, 6]:
        nx = now + dice
        if nx > 100:
            continue
        is_snake = False
        for a, b in ladder:
            if a == nx:
                if visited[b] == False:
                    visited[b] = True
                    q.append((b, cnt + 1))
        for a, b in snake:
            if a == nx:
                is_snake = True
                if visited[b] == False:
                    visited[b] = True
                    q.append((b, cnt + 1))
        if is_snake == False and visited[nx] == False:
            visited[nx] = True
            q.append((nx, cnt + 1))
print(min(result))
