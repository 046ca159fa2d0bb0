import sys
sys.setrecursionlimit(10**6)

def dfs(cur, depth):
    global result
    if depth >= result:
        return
    if cur == 100:
        result = depth
        return
    for dice in range(6, 0, -1):
        nx = cur + dice
        if nx > 100:
            continue
        if graph[nx]:
            nx = graph[nx]
        if not visited[nx]:
            visited[nx] = True
            dfs(nx, depth + 1)
            visited[nx] = False

n, m = map(int, sys.stdin.readline().split())
graph = [0] * 101
visited = [False] * 101
for _ in range(n + m):
    s, e = map(int, sys.stdin.readline().split())
    graph[s] = e

result = 100
visited[1] = True
dfs(1, 0)
print(result)
