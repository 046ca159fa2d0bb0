from collections import defaultdict, deque

def read_pairs():
    return dict(tuple(map(int, input().split())) for _ in range(int(input())))

def build(ladders, snakes):
    graph = defaultdict(list)
    for u in range(1, 100):
        for v in range(u + 1, min(u + 7, 101)):
            if v in snakes:
                continue
            graph[u].append(ladders.get(v, v))
    return graph

def shortest(graph):
    depth = [-1] * 101
    depth[1] = 0
    dq = deque([1])
    while dq:
        u = dq.popleft()
        for v in graph[u]:
            if depth[v] < 0:
                depth[v] = depth[u] + 1
                dq.append(v)
    return depth[100]

for _ in range(int(input())):
    L = read_pairs()
    S = read_pairs()
    print(shortest(build(L, S)))
