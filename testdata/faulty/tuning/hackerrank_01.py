#!/bin/python3

import math
import os
import random
import re
import sys
from collections import deque

paths = {}

def quickestWayUp(ladders, snakes):
    # Write your code here
    for start, end in ladders + snakes:
        paths[start] = end
    visited = {1}
    queue = deque([(1, 0)])
    while queue:
        node, rolls = queue.popleft()
        if node == 100:
            return rolls
        for i in range(1, 7):
            nxt = paths.get(node + i, node + i)
            if nxt <= 100 and nxt not in visited:
                visited.add(nxt)
                queue.append((nxt, rolls + 1))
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
