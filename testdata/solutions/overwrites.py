# verdict: WA
# mistake: marks-landing-only
from collections import deque

n, m = map(int, input().split())
end = list(range(101))
for _ in range(n + m):
    start, stop = map(int, input().split())
    end[start] = stop

rolls = [0] * 101
landed_on = [False] * 101
todo = deque([1])
while todo:
    at = todo.popleft()
    for landed in range(at + 1, min(at + 6, 100) + 1):
        if landed_on[landed]:
            continue
        landed_on[landed] = True
        rest = end[landed]
        rolls[rest] = rolls[at] + 1
        todo.append(rest)
print(rolls[100])
