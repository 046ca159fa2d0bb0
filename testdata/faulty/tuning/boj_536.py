from collections import deque

n, m = map(int, input().split())
sadari = [list(map(int, input().split())) for _ in range(n)]
baem = [list(map(int, input().split())) for _ in range(m)]
visited = [False] * 101


def bfs():
    q = deque()
    q.append((1, 0))
    visited[1] = True
    while q:
        x, cnt = q.popleft()
        if 100 - x < 6:
            return cnt + 1
        for i in range(1, 7):
            moved = False
            nx = x + i
            if nx >= 100:
                continue
            for a, b in sadari:
                if a == nx and not visited[b]:
                    moved = True
                    visited[b] = True
                    q.append((b, cnt + 1))
            for a, b in baem:
                if a == nx and not visited[b]:
                    moved = True
                    visited[b] = True
                    q.append((b, cnt + 1))
            if not moved and not visited[nx]:
                visited[nx] = True
                q.append((nx, cnt + 1))


print(bfs())
