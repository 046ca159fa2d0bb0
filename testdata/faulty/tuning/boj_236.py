from collections import defaultdict

n, m = [int(t) for t in input().split()]

# 도착 칸 -> 출발 칸
came_from = defaultdict(list)
for _ in range(n + m):
    start, end = [int(t) for t in input().split()]
    came_from[end].append(start)

levels = [{100}]
known = {100}

while 1 not in known:
    landing = set(levels[-1])
    for cell in levels[-1]:
        landing.update(came_from[cell])

    before = {cell - eye for cell in landing for eye in range(1, 7) if cell - eye >= 1}
    levels.append(before - known)
    known |= before

print(len(levels) - 1)
