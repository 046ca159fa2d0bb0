N, M = map(int, input().split())
to = [0] * 101
for _ in range(N + M):
    u, v = map(int, input().split())
    to[u] = v

# f[i] = i번 칸에 떨어졌을 때 남은 횟수
f = [200] * 101
f[100] = 0
for i in range(94, 100):
    f[i] = 1

while True:
    old = f[:]
    for i in range(93, 0, -1):
        if to[i]:
            f[i] = f[to[i]]
        else:
            f[i] = min(200, 1 + min(f[i+1], f[i+2], f[i+3], f[i+4], f[i+5], f[i+6]))
    if old == f:
        break

print(f[1])
