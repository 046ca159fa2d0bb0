import sys

read = sys.stdin.readline
a, b = map(int, read().split())
ladder = []
snake = []
for i in range(a):
    ladder.append(list(map(int, read().split())))
for i in range(b):
    snake.append(list(map(int, read().split())))

visit = [0] * 107
que = [1]
visit[1] = 1
cnt = 0

while que:
    x = que.pop(0)
    if x == 100:
        break
    added = 0
    for i in range(1, 7):
        y = x + i
        for l in ladder:
            if l[0] == y:
                y = l[1]
        for s in snake:
            if s[0] == y:
                y = s[1]
        if y <= 100 and visit[y] == 0:
            visit[y] = 1
            que.append(y)
            added += 1
    if added > 0:
        cnt += 1

print(cnt)
