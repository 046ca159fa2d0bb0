from collections import deque
import math

N, M = map(int, input().split())
L = [list(map(int, input().split())) for _ in range(N)]
S = [list(map(int, input().split())) for _ in range(M)]
L.sort()
last = L[-1][0]

move = [i for i in range(101)]
for a, b in L:
    move[a] = b
for a, b in S:
    if b < last:
        move[a] = b

dist = [999] * 101
dist[1] = 0
result = 999
q = deque()
q.append(1)

while len(q) > 0:
    x = q.popleft()
    if x == 100:
        result = min(result, dist[x])
        continue
    if x > last:
        rest = math.ceil((100 - x) / 6)
        if dist[x] + rest < result:
            result = dist[x] + rest
    for i in range(1, 7):
        if x + i <= 100:
            if move[x + i] > x + i:
                y = move[x + i]
                if dist[y] > dist[x] + 1:
                    dist[y] = dist[x] + 1
                    q.append(y)
            elif move[x + i] < x + i:
                y = move[x + i]
                if dist[y] == 999:
                    dist[y] = dist[x] + 1
                    q.append(y)
            else:
                if dist[x + i] > dist[x] + 1:
                    dist[x + i] = dist[x] + 1
                    q.append(x + i)

print(result)
