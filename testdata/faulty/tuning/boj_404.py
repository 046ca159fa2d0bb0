import sys

data = list(map(int, sys.stdin.read().split()))
n, m = data[0], data[1]
starts = data[2::2]
ends = data[3::2]
jumps = zip(starts, ends)

INF = float('inf')
dist = [INF] * 101
dist[1] = 0

# bellman-ford
for _ in range(100):
    for a, b in jumps:
        if dist[a] < dist[b]:
            dist[b] = dist[a]
    for a in range(1, 100):
        if a in starts:
            continue
        for b in range(a + 1, min(a + 6, 100) + 1):
            dist[b] = min(dist[b], dist[a] + 1)

print(dist[100])
