import sys
it = map(int, sys.stdin.read().split())
ALL = (1 << 101) - 1

def rd():
    return [(next(it), next(it)) for _ in range(next(it))]

def f(js):
    cur = 1 << 1
    for k in range(1, 101):
        x = (cur << 1 | cur << 2 | cur << 3 | cur << 4 | cur << 5 | cur << 6) & ALL
        if x >> 100:
            return k
        for a, b in js:
            if x >> a & 1:
                x = x ^ 1 << a | 1 << b
        cur = x
    return -1

for _ in range(next(it)):
    print(f(rd() + rd()))
