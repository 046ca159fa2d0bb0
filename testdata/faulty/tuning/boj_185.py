def bfs(start):
    queue = [start]
    count = {start: 0}
    while len(queue) > 0:
        node = queue.pop()
        for nxt in adj[node]:
            if nxt not in count:
                count[nxt] = count[node] + 1
                queue.append(nxt)
    return count[100]


N, M = map(int, input().split())
info = [0 for _ in range(101)]
for _ in range(N + M):
    s, e = map(int, input().split())
    info[s] = e

# 인접 리스트 만들기
adj = [[] for _ in range(101)]
for i in range(1, 101):
    for j in range(i + 1, i + 7):
        if j < 101:
            adj[i].append(info[j] or j)

print(bfs(1))
