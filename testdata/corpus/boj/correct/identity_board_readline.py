import sys
from collections import deque

input = sys.stdin.readline


def bfs(start):
    dist = [-1] * 101
    dist[start] = 0
    queue = deque([start])
    while queue:
        x = queue.popleft()
        for nx in range(x + 1, min(x + 6, 100) + 1):
            to = board[nx]
            if dist[to] == -1:
                dist[to] = dist[x] + 1
                queue.append(to)
    return dist[100]


N, M = map(int, input().split())
board = list(range(101))
for _ in range(N + M):
    a, b = map(int, input().split())
    board[a] = b
print(bfs(1))
