from collections import deque

def bfs():
    q = deque([1])
    visited[1] = True
    while q:
        cur = q.popleft()
        if cur == 100:
            return board[100]
        for d in [1, 2, 3, 4, 5, 6]:
            nxt = cur + d
            if nxt <= 100 and not visited[nxt]:
                visited[nxt] = True
                # 사다리 타기
                if nxt in ladders.keys():
                    nxt = ladders[nxt]
                # 뱀 타기
                if nxt in snakes.keys():
                    nxt = snakes[nxt]
                visited[nxt] = True
                board[nxt] = board[cur] + 1
                q.append(nxt)

n, m = map(int, input().split())
board = [0] * 101
visited = [False] * 101
ladders, snakes = dict(), dict()

for _ in range(n):
    x, y = map(int, input().split())
    ladders[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    snakes[u] = v

print(bfs())
