import sys
input = sys.stdin.readline

n, m = map(int, input().split())
warps = [tuple(map(int, input().split())) for _ in range(n + m)]
FULL = (1 << 101) - 1

cur = 1 << 1
seen = cur
t = 0
while cur and not cur >> 100:
    nx = 0
    for k in range(1, 7):
        nx |= cur << k
    nx &= FULL
    for a, b in warps:
        if nx >> a & 1:
            nx ^= (1 << a) | (1 << b)
    cur = nx & ~seen
    seen |= cur
    t += 1
print(t)
