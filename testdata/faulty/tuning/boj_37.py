import sys
from collections import deque

input = sys.stdin.readline

n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    s, e = map(int, input().split())
    move[s] = e

check = [False] * 101


def solve():
    dq = deque()
    dq.append((1, 0))
    while dq:
        here, turn = dq.popleft()
        check[here] = True
        if here == 100:
            return turn
        for d in (1, 2, 3, 4, 5, 6):
            there = here + d
            if there > 100:
                break
            there = move.get(there, there)
            if not check[there]:
                dq.append((there, turn + 1))


print(solve())
