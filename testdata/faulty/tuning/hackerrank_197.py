import sys
from collections import defaultdict, deque

def expand(q, mine, other, edges):
    u = q.popleft()
    for v in edges[u]:
        if v in other:
            return mine[u] + 1 + other[v]
        if v not in mine:
            mine[v] = mine[u] + 1
            q.append(v)
    return None

def solve(jump):
    fwd, back = defaultdict(list), defaultdict(list)
    for s in range(1, 100):
        if s in jump: continue
        for t in range(s + 1, min(s + 6, 100) + 1):
            t = jump.get(t, t)
            fwd[s].append(t)
            back[t].append(s)

    d1, d2 = {1: 0}, {100: 0}
    q1, q2 = deque([1]), deque([100])
    while q1 and q2:
        ans = expand(q1, d1, d2, fwd)
        if ans is None:
            ans = expand(q2, d2, d1, back)
        if ans is not None:
            return ans
    return -1

nums = iter(map(int, sys.stdin.read().split()))
for _ in range(next(nums)):
    jump = {}
    for kind in "LS":
        for i in range(next(nums)):
            a = next(nums)
            jump[a] = next(nums)
    print(solve(jump))
