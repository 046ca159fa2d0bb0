import sys
from collections import defaultdict, deque

data = sys.stdin.read().split()
k = int(data[0]) + int(data[1])
edges = defaultdict(list)

for i in range(k):
    edges[int(data[2 + 2 * i])].append(int(data[3 + 2 * i]))

for v in range(1, 100):
    if not edges[v]:
        edges[v] = [w for w in range(v + 1, v + 7) if w <= 100]

depth = {1: 0}
waiting = deque([1])
while waiting:
    v = waiting.popleft()
    for w in edges[v]:
        if w not in depth:
            depth[w] = depth[v] + 1
            waiting.append(w)

print(depth[100])
