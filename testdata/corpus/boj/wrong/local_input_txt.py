# bug: A leftover redirection reads input.txt, which does not exist.
# true: reads-file crash
# line: 7
import sys
from collections import deque

sys.stdin = open("input.txt")
input = sys.stdin.readline

n, m = map(int, input().split())
warp = {}
for _ in range(n + m):
    s, e = map(int, input().split())
    warp[s] = e

dist = {1: 0}
q = deque([1])
while q:
    x = q.popleft()
    for y in range(x + 1, min(x + 7, 101)):
        y = warp.get(y, y)
        if y not in dist:
            dist[y] = dist[x] + 1
            q.append(y)
print(dist[100])
