import heapq
from bisect import bisect_left

n, m = map(int, input().split())
starts = []
ends = []
for i in range(n + m):
    x, y = map(int, input().split())
    starts.append(x)
    ends.append(y)
starts.sort()

def arrive(p):
    k = bisect_left(starts, p)
    if k < len(starts) and starts[k] == p:
        return ends[k]
    return p

done = set()
h = [(0, 1)]
while h:
    c, p = heapq.heappop(h)
    if p == 100:
        print(c)
        break
    if p in done:
        continue
    done.add(p)
    for q in range(p + 1, min(101, p + 7)):
        heapq.heappush(h, (c + 1, arrive(q)))
