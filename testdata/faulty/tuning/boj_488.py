from collections import deque

N, M = map(int, input().split())
ladder = dict(tuple(map(int, input().split())) for _ in range(N))
snake = dict(tuple(map(int, input().split())) for _ in range(M))

board = [0] * 101
visited = [False] * 101

def bfs():
    q = deque([1])
    visited[1] = True
    while q:
        x = q.popleft()
        if x == 100:
            return board[x]
        for i in range(1, 7):
            nx = x + i
            if nx > 100 or visited[nx]:
                continue
            visited[nx] = True
            # 사다리
            if nx in ladder:
                nx = ladder[nx]
            # 뱀
            elif nx in snake:
                nx = snake[nx]
            visited[nx] = True
            board[nx] = board[x] + 1
            q.append(nx)

print(bfs())
