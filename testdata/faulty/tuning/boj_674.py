from collections import deque

N, M = map(int, input().split())
ladder = {}
snake = {}
for _ in range(N):
    a, b = map(int, input().split())
    ladder[a] = b
for _ in range(M):
    a, b = map(int, input().split())
    snake[a] = b

visited = [False] * 107
q = deque([[1, 0]])
ans = 0
while q:
    me = q.popleft()
    if me[0] == 100:
        ans = me[1]
        break
    for dice in [1, 2, 3, 4, 5, 6]:
        go = me[0] + dice
        if go > 100 or visited[go]:
            continue
        visited[go] = True
        if go in ladder:
            q.append([ladder[go], me[1] + 1])
        elif go in snake:
            me[0] = snake[go]
            me[1] += 1
            q.append(me)
        else:
            q.append([go, me[1] + 1])

print(ans)
