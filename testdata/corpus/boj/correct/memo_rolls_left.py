import sys
from functools import cache


@cache
def can_finish(pos, rolls):
    if pos == 100:
        return True
    if rolls == 0:
        return False
    for nxt in range(pos + 1, min(pos + 7, 101)):
        if can_finish(link[nxt], rolls - 1):
            return True
    return False


data = list(map(int, sys.stdin.buffer.read().split()))
link = list(range(101))
for i in range(data[0] + data[1]):
    link[data[2 + 2 * i]] = data[3 + 2 * i]

answer = 1
while not can_finish(1, answer):
    answer += 1
print(answer)
