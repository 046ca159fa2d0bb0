import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
sadari = [list(map(int, input().split())) for _ in range(n)]
baem = [list(map(int, input().split())) for _ in range(m)]

q = deque()
q.append([1, 0])  # 현재 칸, 굴린 횟수
while q:
    now, cnt = q.popleft()
    # print(now, cnt)
    if now == 100:
        print(cnt)
        break
    for dice in range(6, 0, -1):
        go = now + dice
        if go > 100:
            continue
        for a, b in sadari:
            if a == go:
                q.append([b, cnt + 1])
        for a, b in baem:
            if a == go:
                q.append([b, cnt + 1])
        q.append([go, cnt + 1])
