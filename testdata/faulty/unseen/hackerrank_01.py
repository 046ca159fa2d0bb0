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
    up = dict(ladders)
    mouths = [s[0] for s in snakes]
    need = [math.inf] * 101
    for sq in range(94, 101):
        need[sq] = 1
    for sq in range(93, 0, -1):
        for nxt in range(sq + 1, sq + 7):
            if nxt in mouths:
                continue
            need[sq] = min(need[sq], 1 + need[up.get(nxt, nxt)])
    if need[1] == math.inf:
        return -1
    return need[1]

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
