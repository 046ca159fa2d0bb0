import math

N, M = map(int, input().split())
items = [list(map(int, input().split())) for _ in range(N + M)]
items.sort()
record = {}
result = 100


def walk(a, b):
    return math.ceil((b - a) / 6)


def search(loc, total):
    global result
    if loc in record and record[loc] <= total:
        return
    record[loc] = total

    # 여기서부터 주사위만 굴려서 가는 경우
    result = min(result, total + (100 - loc) // 6)

    # 앞에 있는 사다리나 뱀을 타는 경우
    for s, e in items:
        if s > loc:
            search(e, total + walk(loc, s))


search(1, 0)
print(result)
