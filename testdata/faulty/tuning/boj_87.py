import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

cnt = [0] * 101
visited = [False] * 101

def bfs():
    q = deque([1])
    visited[1] = True
    while q:
        now = q.popleft()
        for dice in range(1, 7):
            nxt = now + dice
            if nxt <= 100 and not visited[nxt]:
                visited[nxt] = True
                if nxt in move:
                    nxt = move[nxt]
                    visited[nxt] = True
                cnt[nxt] = cnt[now] + 1
                q.append(nxt)

bfs()
print(cnt[100])
