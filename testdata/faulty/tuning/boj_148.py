from math import ceil

n, m = map(int, input().split())
jumps = [tuple(map(int, input().split())) for _ in range(n + m)]


def walk(a, b):
    return ceil((b - a) / 6)


# best[p] = rolls to stand on p, for the start and every jump end
best = {1: 0}
for _ in jumps:
    for here, cost in list(best.items()):
        for start, end in jumps:
            if start > here:
                total = cost + walk(here, start)
                if total < best.get(end, 100):
                    best[end] = total

print(min(cost + walk(p, 100) for p, cost in best.items()))
