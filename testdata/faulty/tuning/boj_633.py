import sys
from collections import defaultdict
read = sys.stdin.readline

n, m = map(int, read().split())
graph = defaultdict(list)
for _ in range(n + m):
    a, b = map(int, read().split())
    graph[a].append(b)
    graph[b].append(a)

def neighbors(v):
    res = []
    for w in range(v + 1, min(v + 6, 100) + 1):
        if graph[w]:
            res.extend(graph[w])
        else:
            res.append(w)
    return res

depth = {1: 0}
todo = [1]
while todo:
    v = todo.pop()
    for w in neighbors(v):
        if w not in depth:
            depth[w] = depth[v] + 1
            todo.append(w)

# print(depth)
print(depth[100])
