from collections import deque

N, M = map(int, input().split())
board = [[None] * 10 for _ in range(10)]
cnt = [[-1] * 10 for _ in range(10)]

for _ in range(N + M):
    a, b = map(int, input().split())
    board[(a - 1) // 10][(a - 1) % 10] = (b // 10, b % 10 - 1)


def bfs():
    q = deque()
    q.append((0, 0))
    cnt[0][0] = 0
    while q:
        r, c = q.popleft()
        for k in range(1, 7):
            nr, nc = r, c + k
            if nc >= 10:  # 다음 줄로
                nr += 1
                nc -= 10
            if nr >= 10:
                continue
            if board[nr][nc]:
                nr, nc = board[nr][nc]
            if cnt[nr][nc] == -1:
                cnt[nr][nc] = cnt[r][c] + 1
                q.append((nr, nc))


bfs()
# for row in cnt:
#     print(*row)
print(cnt[9][9])
