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
    up = dict(ladders)
    mouths = [s[0] for s in snakes]
    position = 1
    rolls = 0
    while position < 100:
        furthest = position
        for die in range(1, 7):
            square = position + die
            if square > 100 or square in mouths:
                continue
            square = up.get(square, square)
            if square > furthest:
                furthest = square
        if furthest == position:
            return -1
        position = furthest
        rolls += 1
    return rolls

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
