import sys
from collections import deque
input = sys.stdin.readline

MAX = 100
n, k = map(int, input().split())
tele = [0] * (MAX + 1)
for _ in range(n):
    a, b = map(int, input().split())
    tele[a] = b
for _ in range(k):
    a, b = map(int, input().split())
    tele[a] = b

time = [10**9] * (MAX + 1)

def find(subin, sister):
    dq = deque([subin])
    time[subin] = 0
    while dq:
        x = dq.popleft()
        # print(x, time[x])
        if x == sister:
            return time[x]
        if tele[x] != 0 and time[tele[x]] > time[x]:
            time[tele[x]] = time[x]
            dq.appendleft(tele[x])
        for nx in (x + 1, x + 2, x + 3, x + 4, x + 5, x + 6):
            if 0 <= nx <= MAX and time[nx] > time[x] + 1:
                time[nx] = time[x] + 1
                dq.append(nx)
    return -1

print(find(1, 100))
