# bug: The BFS has no visited set, so the queue grows sixfold with each roll.
# true: slow-on-long-routes queues-again:15
from collections import deque


def bfs():
    q = deque([(1, 0)])
    while q:
        pos, cnt = q.popleft()
        for d in range(1, 7):
            nxt = pos + d
            if nxt == 100:
                return cnt + 1
            if nxt < 100:
                q.append((move.get(nxt, nxt), cnt + 1))


n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b
print(bfs())
