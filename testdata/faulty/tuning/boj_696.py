from collections import deque
import sys

data = sys.stdin.read().split('\n')
N, M = int(data[0].split()[0]), int(data[0].split()[1])
ladders = dict()
snakes = dict()
for line in data[1:N+1]:
    ladders[int(line.split()[0])] = int(line.split()[1])
for line in data[N+1:N+M+1]:
    snakes[int(line.split()[0])] = int(line.split()[1])

board = [-1] * 101
board[1] = 0
queue = deque([1])
while len(queue) != 0:
    cur = queue.popleft()
    if cur in ladders:
        if board[ladders[cur]] == -1:
            board[ladders[cur]] = board[cur]
            queue.append(ladders[cur])
        continue
    if cur in snakes:
        if board[snakes[cur]] == -1:
            board[snakes[cur]] = board[cur]
            queue.append(snakes[cur])
        continue
    for i in (1, 2, 3, 4, 5, 6):
        if 1 <= cur + i <= 100 and board[cur + i] == -1:
            board[cur + i] = board[cur] + 1
            queue.append(cur + i)

# for i in range(10):
#     print(board[i*10+1:i*10+11])
print(board[-1])
