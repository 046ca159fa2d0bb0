#!/bin/python3

import math
import os
import random
import re
import sys

#
# Complete the 'quickestWayUp' function below.
#
# The function is expected to return an INTEGER.
# The function accepts following parameters:
#  1. 2D_INTEGER_ARRAY ladders
#  2. 2D_INTEGER_ARRAY snakes
#

def quickestWayUp(ladders, snakes):
    up = {bottom: top for bottom, top in ladders}
    down = {mouth: tail for mouth, tail in snakes}
    explored = [1]
    frontier = [(1, 0)]
    while frontier:
        square, rolls = frontier.pop(0)
        if square == 100:
            return rolls
        for landing in range(square + 1, min(square + 7, 101)):
            if landing in down:
                frontier.append((down[landing], rolls + 1))
                continue
            landing = up.get(landing, landing)
            if landing not in explored:
                explored.append(landing)
                frontier.append((landing, rolls + 1))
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
