# verdict: WA
# mistake: stays-on-jump
from collections import deque

ladders, snakes = map(int, input().split())
jumps: dict[int, int] = {}
for _ in range(ladders + snakes):
    start, end = map(int, input().split())
    jumps[start] = end

rolls: dict[int, int] = {1: 0}
queue: deque[int] = deque([1])
while queue:
    square = queue.popleft()
    for landed in range(square + 1, min(square + 6, 100) + 1):
        if landed in jumps and jumps[landed] not in rolls:
            landed = jumps[landed]
        if landed not in rolls:
            rolls[landed] = rolls[square] + 1
            queue.append(landed)
print(rolls[100])
