import sys
rd = lambda: map(int, sys.stdin.readline().split())
SZ = 100
BIG = 10**4

L, S = rd()
to = {}
for _ in range(L + S):
    p, q = rd()
    to[p - 1] = q - 1

W = [[BIG] * SZ for _ in range(SZ)]
for a in range(SZ):
    for b in range(a + 1, min(a + 7, SZ)):
        W[a][to.get(b, b)] = 1
    W[a][a] = 0

# 100^3 이면 충분
for i in range(SZ):
    for j in range(SZ):
        for k in range(SZ):
            if W[i][k] + W[k][j] < W[i][j]:
                W[i][j] = W[i][k] + W[k][j]

print(W[0][SZ - 1])
