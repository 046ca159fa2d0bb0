def solution(jumps):
    edges = [
        (u, jumps.get(v, v))
        for u in range(1, 100) if u not in jumps
        for v in range(u + 1, u + 7) if v <= 100
    ]
    dist = dict.fromkeys(range(1, 101), 1 << 20) | {1: 0}
    changed = True

    def relax(u, v):
        nonlocal changed
        new = min(dist[v], dist[u] + 1)
        changed = new != dist[v]
        dist[v] = new

    # 벨만 포드
    while changed:
        changed = False
        for e in edges:
            relax(*e)
        # print(dist)
    return dist[100]


table = {}
input()
while True:
    try:
        x, y = input().split()
    except (EOFError, ValueError):
        break
    table[int(x)] = int(y)
print(solution(table))
