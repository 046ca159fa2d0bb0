#!/bin/python3

import math
import os
import random
import re
import sys
from collections import deque

#
# Complete the 'quickestWayUp' function below.
#
# The function is expected to return an INTEGER.
# The function accepts following parameters:
#  1. 2D_INTEGER_ARRAY ladders
#  2. 2D_INTEGER_ARRAY snakes
#

paths = {}

def quickestWayUp(ladders, snakes):
    for start, end in ladders + snakes:
        paths[start] = end

    visited = {1}
    q = deque([(1, 0)])
    while q:
        square, moves = q.popleft()
        if square == 100:
            return moves
        for roll in range(1, 7):
            new = paths.get(square + roll, square + roll)
            if new <= 100 and new not in visited:
                visited.add(new)
                q.append((new, moves + 1))
    return -1

if __name__ == '__main__':
    fptr = open(os.environ['OUTPUT_PATH'], 'w')

    t = int(input().strip())

    for t_itr in range(t):
        n = int(input().strip())

        ladders = []

        for _ in range(n):
            ladders.append(list(map(int, input().rstrip().split())))

        m = int(input().strip())

        snakes = []

        for _ in range(m):
            snakes.append(list(map(int, input().rstrip().split())))

        result = quickestWayUp(ladders, snakes)

        fptr.write(str(result) + '\n')

    fptr.close()
