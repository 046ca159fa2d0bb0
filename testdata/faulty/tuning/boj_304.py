from collections import deque

def bfs():
    q = deque([1])
    visited[1] = True
    while q:
        x = q.popleft()
        for k in range(1, 7):
            nx = x + k
            if not visited[nx] and nx <= 100:
                if nx in ladder:
                    nx = ladder[nx]
                elif nx in snake:
                    nx = snake[nx]
                if not visited[nx]:
                    visited[nx] = True
                    board[nx] = board[x] + 1
                    q.append(nx)
                if nx == 100:
                    return board[x]

N, M = map(int, input().split())
ladder, snake = dict(), dict()
for _ in range(N):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(N):
    u, v = map(int, input().split())
    snake[u] = v

board = [0] * 101    # 굴린 횟수
visited = [False] * 101
print(bfs())
