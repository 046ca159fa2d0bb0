import sys
from collections import deque
input = sys.stdin.readline

def bfs():
    q = deque([1])
    while q:
        now = q.popleft()
        if now == 100:
            print(cnt[now])
            return
        for dice in range(1, 7):
            nxt = now + dice
            # 범위 안이고 처음 가는 칸
            if nxt <= 100 and not visited[nxt]:
                if nxt in ladder.keys():
                    nxt = ladder[nxt]
                if nxt in snake.keys():
                    nxt = snake[nxt]
                visited[nxt] = True
                cnt[nxt] = cnt[now] + 1
                q.append(nxt)

N, M = map(int, input().split())
ladder, snake = {}, {}
for _ in range(N):
    a, b = map(int, input().split())
    ladder[a] = b
for _ in range(M):
    a, b = map(int, input().split())
    snake[a] = b
cnt = [0] * 101
visited = [False] * 101
bfs()
