from heapq import heappush, heappop

n, m = [int(x) for x in input().split()]
up = [0] * 101
down = [0] * 101
for i in range(n):
    x, y = [int(x) for x in input().split()]
    up[x] = y
for i in range(m):
    u, v = [int(x) for x in input().split()]
    down[u] = v

distance = [int(1e9)] * 101
distance[1] = 0
heap = [(0, -1)]  # (횟수, -위치)

while heap:
    dist, node = heappop(heap)
    node = -node
    if node == 100:
        break
    if distance[node] < dist:
        continue
    for step in range(1, 7):
        target = node + step
        if target > 101:
            continue
        if down[target]:
            continue
        if up[target]:
            target = up[target]
        if dist + 1 < distance[target]:
            distance[target] = dist + 1
            heappush(heap, (dist + 1, -target))

print(distance[100])
