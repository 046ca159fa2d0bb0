from collections import deque

N, M = map(int, input().split())
board = [0] * 101
cnt = [0] * 101
visit = [False] * 101

for _ in range(N):
    low, high = map(int, input().split())
    board[low] = high
for _ in range(M):
    low, high = sorted(map(int, input().split()))
    board[low] = high

dq = deque([1])
visit[1] = True
while dq:
    now = dq.popleft()
    for k in (1, 2, 3, 4, 5, 6):
        nx = now + k
        if nx > 100 or visit[nx]:
            continue
        visit[nx] = True
        if board[nx]:  # 이동하는 칸
            nx = board[nx]
            visit[nx] = True
        cnt[nx] = cnt[now] + 1
        dq.append(nx)

print(cnt[100])
