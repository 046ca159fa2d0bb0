import sys
import math

N, M = map(int, sys.stdin.readline().split())
items = []
for _ in range(N + M):
    items.append(tuple(map(int, sys.stdin.readline().split())))
items.sort()

result = 100
seen = {}


def walk(a, b):
    return math.ceil((b - a) / 6)


def back(here, total):
    global result
    if total >= result or seen.get(here, 100) <= total:
        return
    seen[here] = total

    # 1) 끝까지 주사위로만 가기
    result = min(result, total + walk(here, 100))

    # 2) 앞에 있는 사다리나 뱀 하나 골라서 타기
    for start, end in items:
        if start > here:
            back(end, total + walk(here, start))


back(1, 0)
print(result)
