# bug: A debugging print of the jump table is left in. pop() in place of popleft() makes the search depth-first.
# true: extra-output too-high stack-for-queue extra-output:10 wrong-order:15
from collections import deque

n, m = map(int, input().split())
info = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    info[a] = b
print(info)

cnt = [0] * 101
q = deque([1])
while q:
    x = q.pop()
    for i in range(1, 7):
        nx = x + i
        if nx > 100:
            continue
        nx = info.get(nx, nx)
        if cnt[nx] == 0:
            cnt[nx] = cnt[x] + 1
            q.append(nx)
print(cnt[100])
