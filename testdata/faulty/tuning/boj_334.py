from collections import deque

a, b = map(int, input().split())
l_start, l_end = [], []
s_start, s_end = [], []
for i in range(a):
    x, y = map(int, input().split())
    l_start.append(x)
    l_end.append(y)
for i in range(b):
    x, y = map(int, input().split())
    s_start.append(x)
    s_end.append(y)

check = [False] * 107
cnt = 0
q = deque()
q.append(1)

while q:
    v = q.popleft()
    if v == 100:
        break
    moved = False
    for i in range(v + 1, v + 7):
        if i > 100 or check[i]:
            continue
        check[i] = True
        moved = True
        if i in l_start:
            q.append(l_end[l_start.index(i)])
            break
        elif i in s_start:
            q.append(s_end[s_start.index(i)])
        else:
            q.append(i)
    if moved:
        cnt += 1

print(cnt)
