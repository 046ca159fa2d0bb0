n, m = map(int, input().split())
up = {}
down = {}
for i in range(n):
    x, y = map(int, input().split())
    up[y] = x
for i in range(m):
    u, v = map(int, input().split())
    down[v] = u

starts = set(up.values()) | set(down.values())

# 100번 칸에서 거꾸로 넓혀 간다
good = {100}
ans = 0
while 1 not in good:
    landing = good | {up[p] for p in good if p in up}
    before = {p - k for p in landing for k in range(1, 7) if p - k >= 1}
    good |= before - starts
    ans += 1
print(ans)
