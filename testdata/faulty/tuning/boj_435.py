import sys
from collections import deque
r = sys.stdin.readline

def sol():
    L, S = map(int, r().split())
    g = list(range(101))
    for _ in range(L + S):
        p, q = map(int, r().split())
        g[p] = q

    Q = deque([1])
    v = {1}
    t = 0
    while Q:
        t += 1
        for _ in range(len(Q)):
            c = Q.popleft()
            if 100 - c < 6:  # 한 번에 도착
                return t
            for w in g[c + 1:c + 7]:
                if w not in v:
                    v.add(w)
                    Q.append(w)
    return t

print(sol())
