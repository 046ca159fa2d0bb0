from collections import deque

n, m = map(int, input().split())
board = [i for i in range(101)]
visit = [False for i in range(101)]

for i in range(n):
    x, y = map(int, input().split())
    board[x] = y
for i in range(m):
    x, y = map(int, input().split())
    board[x] = y

q = deque()
q.append([1, 0])
ans = 0
while q:
    x, c = q.popleft()
    if x == 100:
        ans = c
        break
    for i in range(1, 7):
        if x + i < 101:
            nx = board[x + i]
            if visit[nx] == False:
                visit[nx] == True
                q.append([nx, c + 1])
print(ans)
