from collections import deque

n, m = map(int, input().split())
ladder = []
snake = []
for i in range(n):
    ladder.append(list(map(int, input().split())))
for i in range(m):
    snake.append(list(map(int, input().split())))

board = [0] * 101
q = deque()
q.append(1)
while q:
    now = q.popleft()
    if now == 100:
        break
    for dice in range(1, 7):
        nx = now + dice
        if nx > 100 or board[nx] != 0:
            continue
        moved = False
        for l in ladder:
            if l[0] == nx:
                board[nx] = board[now] + 1
                q.append(l[1])
                moved = True
        for s in snake:
            if s[0] == nx:
                board[nx] = board[now] + 1
                board[s[1]] = board[now] + 1
                q.append(s[1])
                moved = True
        if moved == False:
            board[nx] = board[now] + 1
            q.append(nx)

print(board[100])
