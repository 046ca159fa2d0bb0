import sys
from collections import deque, defaultdict
read = lambda: map(int, sys.stdin.readline().split())

n, m = read()
back = defaultdict(int)
heads = set()
for _ in range(n + m):
    a, b = read()
    back[b] = a
    heads.add(a)

# 100에서 거꾸로 내려오기
step = {100: 0}
dq = deque([100])
ans = 0
while dq:
    v = dq.popleft()
    t = step[v]
    if v == 1:
        ans = t
        break
    if back[v]:
        v = back[v]
    for w in range(v - 1, v - 7, -1):
        if w < 1 or w in heads or w in step:
            continue
        step[w] = t + 1
        dq.append(w)

print(ans)
