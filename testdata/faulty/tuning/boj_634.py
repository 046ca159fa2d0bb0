def solve():
    n, m = map(int, input().split())
    up = {}
    heads = set()
    for _ in range(n):
        x, y = map(int, input().split())
        up[x] = y
    for _ in range(m):
        u, v = map(int, input().split())
        heads.add(u)

    # squares I can be on after `turn` rolls
    cur = {1}
    turn = 0
    while max(cur) <= 94:
        step = {p + d for p in cur for d in (1, 2, 3, 4, 5, 6)}
        step -= heads
        cur = {up.get(p, p) for p in step if p < 100}
        turn += 1
    return turn + 1


print(solve())
