from collections import deque

def to_rc(num):
    return (num - 1) // 10, (num - 1) % 10

N, M = map(int, input().split())
graph = [[0] * 10 for _ in range(10)]
visited = [[-1] * 10 for _ in range(10)]

for _ in range(N + M):
    a, b = map(int, input().split())
    r, c = to_rc(a)
    graph[r][c] = b

def bfs():
    queue = deque([(0, 0)])
    visited[0][0] = 0
    while queue:
        r, c = queue.popleft()
        for i in range(1, 7):
            nr, nc = r, c + i
            if nc >= 10:  # 다음 줄로
                nr += 1
                nc -= 10
            if nr >= 10:
                continue
            if visited[nr][nc] != -1:
                continue
            if graph[nr][nc]:
                nr, nc = to_rc(graph[nr][nc])
            visited[nr][nc] = visited[r][c] + 1
            if nr == 9 and nc == 9:
                return visited[nr][nc]
            queue.append((nr, nc))

print(bfs())
