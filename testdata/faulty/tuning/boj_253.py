import math

n, m = map(int, input().split())
ladders = sorted(tuple(map(int, input().split())) for _ in range(n))
snakes = [tuple(map(int, input().split())) for _ in range(m)]


def walk(a, b):
    return math.ceil((b - a) / 6)


# 현재 위치에서 바로 가거나, 앞에 있는 사다리 중 하나를 탄다
def f(cur):
    result = walk(cur, 100)
    for bottom, top in ladders:
        if bottom > cur:
            result = min(result, walk(cur, bottom) + f(top))
    return result


print(f(1))
