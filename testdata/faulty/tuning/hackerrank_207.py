from itertools import combinations
import math

def blocked(snakes):
    heads = sorted(s[0] for s in snakes)
    for i in range(len(heads) - 5):
        if heads[i + 5] - heads[i] == 5:
            return True
    return False

def rolls(a, b):
    return int(math.ceil((b - a) / 6.0))

for case in range(int(input())):
    ladders = sorted([int(x) for x in input().split()] for _ in range(int(input())))
    snakes = [[int(x) for x in input().split()] for _ in range(int(input()))]
    if blocked(snakes):
        print(-1)
        continue
    best = rolls(1, 100)
    for k in range(1, 5):
        for combo in combinations(ladders, k):
            at = 1
            total = 0
            ok = True
            for bottom, top in combo:
                if bottom <= at:
                    ok = False
                    break
                total += rolls(at, bottom)
                at = top
            if ok:
                best = min(best, total + rolls(at, 100))
    print(best)
