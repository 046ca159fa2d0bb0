N, M = map(int, input().split())
move = {}
for i in range(N + M):
    a, b = map(int, input().split())
    move[a] = b


def can(now, left):
    if now == 100:
        return True
    if left == 0:
        return False
    if now in fail:
        return False
    for dice in [6, 5, 4, 3, 2, 1]:
        nxt = now + dice
        if nxt > 100:
            continue
        if nxt in move:
            nxt = move[nxt]
        if can(nxt, left - 1):
            return True
    fail.add(now)
    return False


limit = 1
while True:
    fail = set()
    if can(1, limit):
        print(limit)
        break
    limit += 1
