import sys
from collections import deque

def bfs():
    global board
    dq = deque([1])
    seen = [False for i in range(101)]
    seen[1] = True
    while dq:
        x = dq.popleft()
        for nx in (x+1, x+2, x+3, x+4, x+5, x+6):
            if 0 < nx <= 100 and not seen[nx]:
                seen[nx] = True
                count[nx] = count[x] + 1
                if board[nx] != 0:   # 사다리나 뱀
                    if not seen[board[nx]]:
                        seen[board[nx]] = True
                        dq.append(board[nx])
                else:
                    dq.append(nx)
    return count[100]

N, M = map(int, sys.stdin.readline().split())
board = [0] * 101
count = [0] * 101
#ans = 0
for i in range(N + M):
    p, q = map(int, sys.stdin.readline().split())
    board[p] = q

print(bfs())
