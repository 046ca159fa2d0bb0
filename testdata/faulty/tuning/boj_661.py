import sys
sys.setrecursionlimit(10**6)

def dfs(x, depth):
    if x == 100:
        result.append(depth)
        return
    check[x] = True
    for dx in (6, 5, 4, 3, 2, 1):
        nx = x + dx
        if nx > 100:
            continue
        if graph[nx] != 0:
            nx = graph[nx]
        if not check[nx]:
            dfs(nx, depth + 1)

N, M = map(int, sys.stdin.readline().split())
graph = [0] * 101
check = [False] * 101
result = []
for _ in range(N + M):
    a, b = map(int, sys.stdin.readline().split())
    graph[a] = b

dfs(1, 0)
print(min(result))
