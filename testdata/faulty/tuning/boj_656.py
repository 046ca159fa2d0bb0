import math

N, M = map(int, input().split())
items = [list(map(int, input().split())) for _ in range(N + M)]


def walk(a, b):
    return math.ceil((b - a) / 6)


best = {}
answer = 1000


def search(pos, total):
    global answer
    if pos in best and best[pos] <= total:
        return
    best[pos] = total
    # 끝까지 걸어가는 경우
    answer = min(answer, total + walk(pos, 100))
    # 사다리나 뱀을 타는 경우
    for start, end in items:
        if start > pos:
            search(end, total + walk(pos, start))


search(1, 0)
print(answer)
