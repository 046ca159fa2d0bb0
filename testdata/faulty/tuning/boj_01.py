from collections import deque

n, m = map(int, input().split())
ladder = {}
snake = {}
for _ in range(n):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    snake[u] = v

visited = [False] * 101
q = deque([(1, 0)])
visited[1] = True

while q:
    now, cnt = q.popleft()
    if now == 100:
        print(cnt)
        break
    for dice in range(1, 7):
        nxt = now + dice
        if nxt > 100:
            continue
        if nxt in ladder:  # 사다리
            q.append((ladder[nxt], cnt + 1))
        elif nxt in snake:  # 뱀
            q.append((snake[nxt], cnt + 1))
        elif not visited[nxt]:
            visited[nxt] = True
            q.append((nxt, cnt + 1))
