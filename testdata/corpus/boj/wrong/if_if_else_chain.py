# bug: The snake test is an if where elif is needed, so its else also queues a ladder's foot.
# true: skips-ladder too-low optional-ladders slip:28
from collections import deque

N, M = map(int, input().split())
up = [0] * 101
down = [0] * 101
for _ in range(N):
    x, y = map(int, input().split())
    up[x] = y
for _ in range(M):
    u, v = map(int, input().split())
    down[u] = v

visit = [False] * 101
queue = deque([(1, 0)])
while queue:
    cur, t = queue.popleft()
    if cur == 100:
        print(t)
        break
    for nxt in range(cur + 1, cur + 7):
        if nxt > 100 or visit[nxt]:
            continue
        visit[nxt] = True
        if up[nxt]:
            queue.append((up[nxt], t + 1))
        if down[nxt]:
            queue.append((down[nxt], t + 1))
        else:
            queue.append((nxt, t + 1))
