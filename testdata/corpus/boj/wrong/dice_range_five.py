# bug: range(1, 6) never rolls a six, and 0 is printed when a six is needed to get through.
# true: too-high too-low die-of-five slip:15
from collections import deque

n, m = map(int, input().split())
board = list(range(101))
for _ in range(n + m):
    u, v = map(int, input().split())
    board[u] = v

visited = [0] * 101
q = deque([1])
while q:
    cur = q.popleft()
    for dice in range(1, 6):
        if cur + dice > 100:
            continue
        nxt = board[cur + dice]
        if not visited[nxt]:
            visited[nxt] = visited[cur] + 1
            q.append(nxt)
print(visited[100])
