import sys
from collections import deque

def solution(ladders, snakes):
    board = [0 for _ in range(101)]
    q = deque([1])
    while q:
        cur = q.popleft()
        for step in range(6, 0, -1):
            target = cur + step
            if target > 100:
                continue
            if target in snakes:
                continue
            if target in ladders:
                target = ladders[target]
            if board[target] == 0:
                board[target] = board[cur] + 1
                q.append(target)
    return board[100]

lines = sys.stdin.read().strip().splitlines()
n, m = map(int, lines[0].split())
pairs = [list(map(int, line.split())) for line in lines[1:]]
print(solution(dict(pairs[:n]), dict(pairs[n:])))
