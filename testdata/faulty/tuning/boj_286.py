from itertools import combinations

n, m = map(int, input().split())
ladders = [tuple(map(int, input().split())) for _ in range(n)]
snakes = [tuple(map(int, input().split())) for _ in range(m)]
ladders.sort()
heads = [u for u, v in snakes]

def walk(a, b):
    q, r = divmod(b - a, 6)
    # for h in heads:
    #     if a < h < b:
    return q + 1 if r else q

best = walk(1, 100)
for k in range(1, n + 1):
    for comb in combinations(ladders, k):
        cur, c = 1, 0
        for bottom, top in comb:
            if bottom < cur:
                break
            c += walk(cur, bottom)
            cur = top
        else:
            best = min(best, c + walk(cur, 100))
print(best)
