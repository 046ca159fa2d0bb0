import sys
def main():
    n, m, *r = map(int, sys.stdin.read().split())
    J = list(zip(r[::2], r[1::2]))
    FULL = (1 << 101) - 1
    # bit i : on square i after t rolls
    s = 2
    for t in range(1, 101):
        z = 0
        for d in range(6):
            z |= s << d + 1
        z &= FULL
        for u, v in J:
            if z >> u & 1:
                z ^= 1 << u
                z ^= 1 << v
        s = z
        # print(t, bin(s))
        if s >> 100:
            break
    print(t)
main()
