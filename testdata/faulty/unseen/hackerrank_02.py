import random
random.seed(42)

def play(jumps, limit):
    p = 1
    throws = 0
    while throws < limit:
        d = random.choice([1,2,3,4,5,6,6,6])
        throws += 1
        if p + d <= 100:
            p = jumps.get(p + d, p + d)
        if p == 100:
            return throws
    return None

T = int(input())
for case in range(T):
    jumps = {}
    for kind in ("ladder", "snake"):
        for i in range(int(input())):
            s = input().split()
            jumps[int(s[0])] = int(s[1])
    best = 200
    for game in range(3000):
        r = play(jumps, best)
        if r: best = r
    print(best if best < 200 else -1)
