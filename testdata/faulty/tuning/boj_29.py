from collections import deque
INF = int(1e9)

def to_rc(num):
    return divmod(num - 1, 10)

n, m = map(int, input().split())
board = [[r * 10 + c + 1 for c in range(10)] for r in range(10)]
cost = [[INF] * 10 for _ in range(10)]
for _ in range(n + m):
    a, b = map(int, input().split())
    r, c = to_rc(a)
    board[r][c] = b

cost[0][0] = 0
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for k in range(1, 7):
        num = r * 10 + c + 1 + k
        if num > 100:
            break
        nr, nc = to_rc(num)
        nr, nc = to_rc(board[nr][nc])
        if cost[nr][nc] >= cost[r][c] + 1:
            cost[nr][nc] = cost[r][c] + 1
            q.append((nr, nc))

print(cost[9][9])
