def read_pairs(k):
    res = []
    for _ in range(k):
        a, b = input().split()
        res.append((int(a), int(b)))
    return res


def roll(positions):
    result = set()
    for p in positions:
        for eye in range(1, 7):
            if p + eye <= GOAL:
                result.add(p + eye)
    return result


def apply_board(positions):
    result = set(positions)
    for bottom, top in sadari:
        if bottom in positions:
            result.discard(bottom)
            result.add(top)
    for head, tail in baem:
        if head in positions:
            result.add(tail)
    return result


GOAL = 100
n, m = map(int, input().split())
sadari = read_pairs(n)
baem = read_pairs(m)

now = [1]
turn = 0
while GOAL not in now:
    turn += 1
    cand = apply_board(roll(now))
    # 많이 간 순서대로
    now = sorted(cand, reverse=True)[:12]
    # print(turn, now)

print(turn)
