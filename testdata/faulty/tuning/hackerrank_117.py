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
portals = {}

def neighbours(sq):
    return [portals.get(x, x) for x in range(sq+1, sq+7) if x <= 100]

def quickestWayUp(ladders, snakes):
    # Write your code here
    for start, end in ladders + snakes:
        portals[start] = end
    paths = [[1]]
    explored = [1]
    while paths:
        path = paths.pop(0)
        if path[-1] == 100:
            # print(path)
            return len(path) - 1
        for nb in neighbours(path[-1]):
            if nb not in explored:
                explored.append(nb)
                paths.append(path + [nb])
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
