from functools import lru_cache

BIG = 10**6

def read_pairs():
    d = {}
    for i in range(int(input())):
        x, y = input().split()
        d[int(x)] = int(y)
    return d

for case in range(int(input())):
    up = read_pairs()
    down = read_pairs()

    @lru_cache(None)
    def f(cell):
        if cell == 100:
            return 0
        if cell > 100 or cell in down:
            return BIG
        if cell in up:
            return f(up[cell])
        return min(BIG, 1 + min(f(cell + k) for k in range(1, 7)))

    print(f(1))
