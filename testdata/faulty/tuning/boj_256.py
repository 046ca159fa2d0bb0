import sys

data = list(map(int, sys.stdin.read().split()))
k = data[0] + data[1]
tele = dict(zip(data[2:2 + 2 * k:2], data[3:3 + 2 * k:2]))

# 그래프 만들기
adj = [[]] * 101
for v in range(1, 100):
    if v in tele:
        continue
    for w in range(v + 1, min(v + 7, 101)):
        adj[v].append(tele[w] if w in tele else w)

# 탐색
depth = {1: 0}
order = [1]
for v in order:
    for w in adj[v]:
        if w not in depth:
            depth[w] = depth[v] + 1
            order.append(w)

sys.stdout.write(str(depth[100]) + "\n")
