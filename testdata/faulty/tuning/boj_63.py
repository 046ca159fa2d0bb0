from collections import deque

N, M = map(int, input().split())
sadari = {}
baem = {}
for _ in range(N):
    x, y = map(int, input().split())
    sadari[x] = y
for _ in range(M):
    u, v = map(int, input().split())
    baem[u] = v

def bfs(s):
    result = [100] * 101
    result[s] = 0
    dq = deque([s])
    while dq:
        p = dq.popleft()
        for np in [p+1, p+2, p+3, p+4, p+5, p+6]:
            if np > 100:
                continue
            elif np in baem:
                continue
            elif np in sadari:
                np = sadari[np]
            if result[np] > result[p] + 1:
                result[np] = result[p] + 1
                dq.append(np)
    return result[100]

print(bfs(1))
