portal = {}


def read_pairs():
    for _ in range(int(input())):
        a, b = map(int, input().split())
        portal[a] = b


def play():
    reached = {1}
    wave = {1}
    throws = 0
    while wave:
        if 100 in wave:
            return throws
        stepped = {p + d for p in wave for d in (1, 2, 3, 4, 5, 6) if p + d <= 100}
        wave = {portal.get(p, p) for p in stepped} - reached
        reached |= wave
        throws += 1
    return -1


for game in range(int(input())):
    read_pairs()
    read_pairs()
    print(play())
