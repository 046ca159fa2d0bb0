from collections import deque

def bfs():
    q = deque([(1, 0)])
    while q:
        pos, cnt = q.popleft()
        if pos == 100:
            return cnt
        for dice in (1, 2, 3, 4, 5, 6):
            pos += dice
            if pos > 100:
                continue
            if pos in ladder:
                pos = ladder[pos]
            elif pos in snake:
                pos = snake[pos]
            if not visited[pos]:
                visited[pos] = True
                q.append((pos, cnt + 1))

n, m = map(int, input().split())
ladder = dict(map(int, input().split()) for _ in range(n))
snake = dict(map(int, input().split()) for _ in range(m))
visited = [False] * 101
visited[1] = True
print(bfs())
