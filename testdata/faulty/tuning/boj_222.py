from collections import deque

N, M = map(int, input().split())
ladder = dict()
snake = dict()
for _ in range(N):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(M):
    u, v = map(int, input().split())
    snake[u] = v

visited = [False] * 101
visited[1] = True
queue = deque([(1, 0)])

while queue:
    cur, cnt = queue.popleft()
    if cur == 100:
        print(cnt)
        break
    for i in range(1, 7):
        nx = cur + i
        if nx > 100 or visited[nx]:
            continue
        visited[nx] = True
        if nx in ladder:  # 사다리
            queue.append((ladder[nx], cnt + 1))
        elif nx in snake and not visited[snake[nx]]:  # 뱀
            visited[snake[nx]] = True
            queue.append((snake[nx], cnt + 1))
        else:
            queue.append((nx, cnt + 1))
