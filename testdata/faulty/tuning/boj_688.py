import heapq

def dijkstra(start, tele):
    fixed = {}
    heap = [(start, 0)]
    while heap:
        node, cost = heapq.heappop(heap)
        if node in fixed:
            continue
        fixed[node] = cost
        for nxt in range(node+1, min(node+6, 100)+1):
            nxt = tele[nxt] if nxt in tele else nxt
            if nxt not in fixed:
                heapq.heappush(heap, (nxt, cost+1))
    return fixed

if __name__ == "__main__":
    k = sum(map(int, input().split()))
    tele = {}
    while k:
        p, q = map(int, input().split())
        tele[p] = q
        k -= 1
    print(dijkstra(1, tele)[100])
