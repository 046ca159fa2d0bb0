with open(0) as f:
    n, m, *rest = map(int, f.read().split())
jump = dict(zip(rest[::2], rest[1::2]))

now = {1}
turn = 0
while 100 not in now:
    after = set()
    for p in now:
        for d in range(1, 7):
            if p + d <= 100:
                after.add(jump.get(p + d, p + d))
    now = after
    turn += 1
print(turn)
