from collections import deque

n, m = map(int, input().split())
grid = [[None] * 10 for _ in range(10)]
visit = [[0] * 10 for _ in range(10)]
for _ in range(n + m):
    s, t = map(int, input().split())
    grid[(s - 1) // 10][(s - 1) % 10] = divmod(t - 1, 10)

q = deque([(0, 0)])
visit[0][0] = 1
while q:
    r, c = q.popleft()
    for k in range(1, 7):
        nr, nc = r, c + k
        if nc >= 10:  # 다음 줄로
            nr += 1
            nc -= 10
        if nr >= 10:
            continue
        if grid[nr][nc] is not None:
            nr, nc = grid[nr][nc]
        if visit[nr][nc] == 0:
            visit[nr][nc] = visit[r][c] + 1
            q.append((nr, nc))
print(visit[9][9] - 1)
