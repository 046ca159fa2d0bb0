# bug: Jump destinations are queued with no visited test, so short snakes that feed each other multiply the queue.
# true: slow-on-snake-loops queues-again:25
import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
ladder = dict(tuple(map(int, input().split())) for _ in range(n))
snake = dict(tuple(map(int, input().split())) for _ in range(m))

visited = [False] * 101
q = deque([(1, 0)])
while q:
    x, cnt = q.popleft()
    if x == 100:
        print(cnt)
        break
    for d in range(1, 7):
        nx = x + d
        if nx > 100:
            continue
        if nx in ladder:
            q.append((ladder[nx], cnt + 1))
        elif nx in snake:
            q.append((snake[nx], cnt + 1))
        elif not visited[nx]:
            visited[nx] = True
            q.append((nx, cnt + 1))
