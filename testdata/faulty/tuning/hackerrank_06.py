import heapq


def read_pairs():
    return {a: b for a, b in (map(int, input().split()) for _ in range(int(input())))}


def fewest(ups, downs):
    heap = [(1, 0)]
    seen = [False] * 101
    while heap:
        cell, cost = heapq.heappop(heap)
        if cell == 100:
            return cost
        for new in range(cell + 1, min(cell + 7, 101)):
            if new in downs:
                heapq.heappush(heap, (downs[new], cost + 1))
                continue
            new = ups.get(new, new)
            if not seen[new]:
                seen[new] = True
                heapq.heappush(heap, (new, cost + 1))
    return -1


for _ in range(int(input())):
    ups = read_pairs()
    downs = read_pairs()
    print(fewest(ups, downs))
