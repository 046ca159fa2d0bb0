# bug: The jump table has string keys and is searched with integers, so no jump is ever taken.
# true: same-answer stands-on-snake skips-ladder misses-snake-ride too-low too-high rests-on-jump:24 slip:8 slip:9
from collections import deque

n, m = map(int, input().split())
item = {}
for _ in range(n + m):
    a, b = input().split()
    item[a] = int(b)

q = deque([(1, 0)])
seen = {1}
while q:
    p, c = q.popleft()
    if p == 100:
        print(c)
        break
    for k in range(1, 7):
        t = p + k
        if t in item:
            t = item[t]
        if t <= 100 and t not in seen:
            seen.add(t)
            q.append((t, c + 1))
