def options(pos, lad, snk):
    out = []
    plain = None
    for sq in range(pos + 1, min(pos + 6, 100) + 1):
        if sq in lad:
            out.append(lad[sq])
        elif sq not in snk:
            plain = sq
    if plain:
        out.append(plain)
    return out

def within(pos, left, lad, snk, failed):
    # can we finish using at most `left` rolls?
    if pos == 100:
        return True
    if left <= failed.get(pos, 0):
        return False
    for nxt in options(pos, lad, snk):
        if within(nxt, left - 1, lad, snk, failed):
            return True
    failed[pos] = left
    return False

def read():
    return dict(tuple(map(int, input().split())) for _ in range(int(input())))

for case in range(int(input())):
    lad = read()
    snk = read()
    failed = {}
    for limit in range(1, 100):
        if within(1, limit, lad, snk, failed):
            print(limit)
            break
    else:
        print(-1)
