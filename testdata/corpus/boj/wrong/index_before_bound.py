# bug: The board is indexed with x + i before the test against 100.
# true: crash
# line: 22
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
arr = list(range(101))
for _ in range(n + m):
    x, y = map(int, sys.stdin.readline().split())
    arr[x] = y

dist = [-1] * 101
dist[1] = 0
q = deque([1])
while q:
    x = q.popleft()
    if x == 100:
        print(dist[x])
        break
    for i in range(1, 7):
        nx = arr[x + i]
        if nx <= 100 and dist[nx] < 0:
            dist[nx] = dist[x] + 1
            q.append(nx)
