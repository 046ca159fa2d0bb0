from collections import deque

n, m = map(int, input().split())
pan = [[None] * 10 for _ in range(10)]
cnt = [[-1] * 10 for _ in range(10)]

for _ in range(n + m):
    p, q = map(int, input().split())
    r1, c1 = divmod(p - 1, 10)
    pan[r1][c1] = divmod(q - 1, 10)

dq = deque()
dq.append((0, 0))
cnt[0][0] = 0
while dq:
    r, c = dq.popleft()
    for k in (1, 2, 3, 4, 5, 6):
        nr, nc = r, c + k
        if nc > 10:  # 다음 줄로
            nr += 1
            nc -= 10
        if nr >= 10:
            continue
        if pan[nr][nc] is not None:
            nr, nc = pan[nr][nc]
        if cnt[nr][nc] == -1:
            cnt[nr][nc] = cnt[r][c] + 1
            dq.append((nr, nc))

print(cnt[9][9])
