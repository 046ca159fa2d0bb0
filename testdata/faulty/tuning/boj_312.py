N, M = map(int, input().split())
up = dict(tuple(map(int, input().split())) for _ in range(N))
down = dict(tuple(map(int, input().split())) for _ in range(M))

now = {1}
turn = 0
while 100 not in now:
    landed = {p + d for p in now for d in (1, 2, 3, 4, 5, 6) if p + d <= 100}
    now = {up.get(p, p) for p in landed - down.keys()}
    turn += 1
print(turn)
