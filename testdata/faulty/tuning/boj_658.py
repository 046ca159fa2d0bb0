from collections import deque

n, m = map(int, input().split())
board = [[None] * 10 for _ in range(10)]
visited = [[-1] * 10 for _ in range(10)]

for _ in range(n + m):
    a, b = map(int, input().split())
    board[(a - 1) // 10][(a - 1) % 10] = ((b - 1) // 10, (b - 1) % 10)

q = deque([(0, 0)])
visited[0][0] = 0
while q:
    r, c = q.popleft()
    for i in range(1, 7):
        nr, nc = r, c + i
        if nc > 10:
            nr += 1
            nc -= 10
        if nr >= 10:
            continue
        if board[nr][nc]:
            nr, nc = board[nr][nc]
        if visited[nr][nc] == -1:
            visited[nr][nc] = visited[r][c] + 1
            q.append((nr, nc))

print(visited[9][9])
