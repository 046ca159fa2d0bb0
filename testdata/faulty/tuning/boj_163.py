N, M = map(int, input().split())

ladders = dict(map(int, input().split()) for _ in range(N))
snakes = dict(input().split() for _ in range(M))


def land(p):
    if p in ladders:
        return ladders[p]
    if p in snakes:
        return int(snakes[p])
    return p


frontier = {1}
turn = 0
while 100 not in frontier:
    frontier = {land(p + d) for p in frontier for d in range(1, 7) if p + d <= 100}
    turn += 1

print(turn)
