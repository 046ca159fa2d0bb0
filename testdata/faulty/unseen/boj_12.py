a, b = map(int, input().split())
d = {}
for _ in range(a + b):
    k, v = map(int, input().split())
    d[k] = v

can = {1}
turn = 1
while 100 not in can:
    can = {d.get(p + r, p + r) for p in can for r in range(1, 6) if p + r <= 100}
    turn += 1
print(turn)
