a, b = map(int, input().split())
board = list(range(101))
for i in range(a):
    x, y = map(int, input().split())
    board[x] = y
for i in range(b):
    x, y = map(int, input().split())
    board[x] = y

now = 1
ans = 0
while now != 100:
    best = 0
    for k in range(1, 7):
        if now + k <= 100 and board[now + k] > best:
            best = board[now + k]
    now = best
    ans = ans + 1
print(ans)
