import sys
from collections import deque
read = sys.stdin.readline

def add_edge(a, b):
    link[a].append(b)
    link[b].append(a)

def neighbors(v):
    for w in range(v + 1, v + 7):
        if w > 100:
            return
        if link[w]:
            yield link[w][0]
        else:
            yield w

def BFS(root):
    parent = {root: None}
    todo = deque([root])
    while todo:
        v = todo.popleft()
        for w in neighbors(v):
            if w not in parent:
                parent[w] = v
                todo.append(w)
    return parent

N, M = map(int, read().split())
link = [[] for _ in range(101)]
for _ in range(N + M):
    add_edge(*map(int, read().split()))

# 경로 역추적
par = BFS(1)
path = []
cur = 100
while cur is not None:
    path.append(cur)
    cur = par[cur]
# print(path[::-1])
print(len(path) - 1)
