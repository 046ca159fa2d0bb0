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

shortcuts = {}

def quickestWayUp(ladders, snakes):
    for a, b in ladders + snakes:
        shortcuts[a] = b
    depth = {1: 0}
    todo = deque([1])
    while todo:
        here = todo.popleft()
        for step in range(1, 7):
            there = shortcuts.get(here + step, here + step)
            if there <= 100 and there not in depth:
                depth[there] = depth[here] + 1
                todo.append(there)
    return depth.get(100, -1)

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
