import sys
from collections import deque

a, b = map(int, input().split())
arr = [-1] * 100
for _ in range(a + b):
    x, y = map(int, input().split())
    arr[x - 1] = y - 1

check = [0] * 100
check[0] = 1
dq = deque()
dq.append((0, 0))
while dq:
    x, c = dq.popleft()
    for i in range(1, 7):
        nx = x + i
        if nx == 99:  # 도착
            print(c + 1)
            sys.exit(0)
        if check[nx]:
            continue
        check[nx] = 1
        dq.append((nx if arr[nx] < 0 else arr[nx], c + 1))
