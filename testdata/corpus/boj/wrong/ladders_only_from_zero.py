# bug: Snakes are read and thrown away. The piece starts on square 0.
# true: stands-on-snake misses-snake-ride too-low too-high ignores-snakes starts-at-zero wrong-count:21
from collections import deque

n, m = map(int, input().split())
ladders = {}
for _ in range(n):
    x, y = map(int, input().split())
    ladders[x] = y
for _ in range(m):
    input()  # 뱀은 타면 손해

step = [-1] * 101
step[0] = 0
q = deque([0])
while q:
    now = q.popleft()
    for d in range(1, 7):
        nxt = ladders.get(now + d, now + d)
        if nxt <= 100 and step[nxt] == -1:
            step[nxt] = step[now] + 1
            q.append(nxt)
print(step[100])
