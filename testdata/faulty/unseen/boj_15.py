import math

n, m = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n + m)]
items.sort()

record = {}
answer = 10000

def walk(a, b):
    return math.ceil((b - a) / 6)

def search(cur, cnt):
    global answer
    if cur in record and record[cur] <= cnt:
        return
    record[cur] = cnt
    # 여기서 바로 100까지 가는 경우
    answer = min(answer, cnt + walk(cur, 100))
    # 사다리나 뱀을 타는 경우
    for start, end in items:
        if start > cur:
            search(end, cnt + walk(cur, start))

search(1, 0)
print(answer)
