from itertools import combinations
import math

N, M = map(int, input().split())
ladder = [tuple(map(int, input().split())) for _ in range(N)]
snake = [tuple(map(int, input().split())) for _ in range(M)]
ladder.sort(key=lambda x: x[0])

def need(a, b):
    # a에서 b까지 주사위 횟수
    return math.ceil((b - a) / 6)

answer = need(1, 100)
best = None
for r in range(1, N + 1):
    for case in combinations(ladder, r):
        pos = 1
        total = 0
        ok = True
        for s, e in case:
            if s < pos:
                ok = False
                break
            total += need(pos, s)
            pos = e
        if not ok:
            continue
        total += need(pos, 100)
        if total < answer:
            answer = total
            best = case
# print(best)
print(answer)
