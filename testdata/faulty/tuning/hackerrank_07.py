#!/bin/python3

import math
import os
import random
import re
import sys

#
# Complete the 'quickestWayUp' function below.
#

def quickestWayUp(ladders, snakes):
    # Write your code here
    paths = {s: e for s, e in ladders + snakes}
    visited = [False] * 101
    q = [[1, 0]]
    while len(q) > 0:
        sq, rolls = q.pop(0)
        if sq == 100:
            return rolls
        for i in range(1, 7):
            new = sq + i
            if new in paths:
                q.append([paths[new], rolls + 1])
            elif new <= 100 and not visited[new]:
                visited[new] = True
                q.append([new, rolls + 1])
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
