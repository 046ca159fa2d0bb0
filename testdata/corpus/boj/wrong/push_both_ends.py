# bug: The landing square is queued as well as the jump's destination, so every jump is optional.
# true: stands-on-snake skips-ladder too-low optional-jumps slip:23
from collections import deque

N, M = map(int, input().split())
board = [0] * 101
for _ in range(N + M):
    x, y = map(int, input().split())
    board[x] = y

visited = [False] * 101
visited[1] = True
q = deque([(1, 0)])
while q:
    now, cnt = q.popleft()
    if now == 100:
        print(cnt)
        break
    for i in range(1, 7):
        nxt = now + i
        if nxt <= 100 and not visited[nxt]:
            visited[nxt] = True
            if board[nxt] != 0:
                q.append((board[nxt], cnt + 1))
            q.append((nxt, cnt + 1))
