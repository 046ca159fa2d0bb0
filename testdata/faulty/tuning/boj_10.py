n, m = map(int, input().split())
portal = dict(tuple(map(int, input().split())) for _ in range(n + m))

seen = {1}
level = [1]
turn = 0
while level and 100 not in seen:
    turn += 1
    temp = []
    for p in level:
        for d in range(1, 6):
            t = portal.get(p + d, p + d)
            if t <= 100 and t not in seen:
                seen.add(t)
                temp.append(t)
    level = temp
    print(turn, level)
print(turn)
