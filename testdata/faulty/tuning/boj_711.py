import sys
from collections import deque
read = sys.stdin.readline

LADDER = 1
SNAKE = 2

n, m = map(int, read().split())
maps = [[0, 0] for _ in range(101)]

for _ in range(n):
    start, end = map(int, read().split())
    maps[start] = [LADDER, end]
for _ in range(m):
    start, end = map(int, read().split())
    maps[start] = [SNAKE, end]

step = [sys.maxsize] * 101
step[1] = 0
q = deque()
q.append(1)

while q:
    cur = q.popleft()
    if cur == 100:
        break
    for i in range(1, 7):
        target = cur + i
        kind, end = maps[target]
        if kind == LADDER or kind == SNAKE:
            target = end
        if target <= 100 and step[target] > step[cur] + 1:
            step[target] = step[cur] + 1
            q.append(target)

print(step[100])
