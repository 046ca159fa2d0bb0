import sys

data = list(map(int, sys.stdin.read().split()))
pairs = list(zip(data[2::2], data[3::2]))
FULL = (1 << 101) - 1


def step(mask):
    rolled = 0
    for k in range(1, 7):
        rolled |= mask << k
    rolled &= FULL
    for a, b in pairs:
        if rolled >> a & 1:
            rolled |= 1 << b
        rolled ^= 1 << a
    return rolled


reach, t = 1 << 1, 0
while not reach >> 100 & 1:
    reach = step(reach)
    t += 1
print(t)
