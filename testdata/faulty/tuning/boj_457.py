# 칸이 100개니까 플로이드 100^3 가능
import sys
read = sys.stdin.readline
INF = int(1e9)
SIZE = 101

n, m = map(int, read().split())
move = dict(tuple(map(int, read().split())) for _ in range(n + m))

D = [[INF] * SIZE for _ in range(SIZE)]
for a in range(1, SIZE):
    D[a][a] = 0
    if a in move:
        continue
    for b in range(a + 1, min(a + 7, SIZE)):
        c = move.get(b, b)
        D[a][c] = min(D[a][c], 1)

for i in range(1, SIZE):  # 출발
    for j in range(1, SIZE):  # 도착
        for k in range(1, SIZE):  # 경유
            if D[i][j] > D[i][k] + D[k][j]:
                D[i][j] = D[i][k] + D[k][j]

print(D[1][100])
