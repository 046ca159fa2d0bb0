n, m = map(int, input().split())

board = [[None] * 10 for _ in range(10)]
for _ in range(n + m):
    x, y = map(int, input().split())
    board[(x - 1) // 10][(x - 1) % 10] = (y // 10, y % 10)

step = [[-1] * 10 for _ in range(10)]
step[0][0] = 0

turn = 0
while step[9][9] == -1:
    for r in range(10):
        for c in range(10):
            if step[r][c] != turn:
                continue
            for dice in range(1, 7):
                nr, nc = r, c + dice
                if nc >= 10:  # 다음 줄로
                    nr += 1
                    nc -= 10
                if nr >= 10:
                    break
                if board[nr][nc] is not None:
                    nr, nc = board[nr][nc]
                if step[nr][nc] == -1:
                    step[nr][nc] = turn + 1
    turn += 1

print(step[9][9])
