n, m = map(int, input().split())
warp = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    warp[a] = b


def expand(squares):
    result = set()
    for pos in squares:
        for dice in range(1, 7):
            pos += dice
            if pos <= 100:
                result.add(warp.get(pos, pos))
    return result


now = {1}
turn = 0
while now and 100 not in now:
    now = expand(now)
    turn += 1
print(turn)
