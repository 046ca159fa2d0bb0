N, M = map(int, input().split())
ladders = [list(map(int, input().split())) for _ in range(N)]
snakes = [list(map(int, input().split())) for _ in range(M)]

queue = [[1, 0]]
seen = []
while len(queue) > 0:
    place, count = queue.pop(0)
    for start, end in ladders + snakes:
        if place == start:
            place = end
            break
    if place in seen:
        continue
    seen.append(place)
    if place == 100:
        print(count)
        break
    for i in [1, 2, 3, 4, 5, 6]:
        if place + i < 101:
            queue.append([place + i, count + 1])
