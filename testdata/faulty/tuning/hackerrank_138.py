#!/bin/python3

import os
from collections import deque

def quickestWayUp(ladders, snakes):
    # Write your code here
    paths = dict(ladders + snakes)
    moves = {1: 0}
    q = deque([1])
    while q:
        square = q.popleft()
        for roll in range(1, 6):
            new = paths.get(square + roll, square + roll)
            if new <= 100 and new not in moves:
                moves[new] = moves[square] + 1
                q.append(new)
    print(moves.get(100, -1))

if __name__ == '__main__':
    fptr = open(os.environ['OUTPUT_PATH'], 'w')
    t = int(input().strip())
    for t_itr in range(t):
        n = int(input().strip())
        ladders = [list(map(int, input().split())) for _ in range(n)]
        m = int(input().strip())
        snakes = [list(map(int, input().split())) for _ in range(m)]
        result = quickestWayUp(ladders, snakes)
        fptr.write(str(result) + '\n')
    fptr.close()
