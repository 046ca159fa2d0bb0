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

def rolls(a, b):
    return math.ceil((b - a) / 6)

def quickestWayUp(ladders, snakes):
    # Write your code here
    jumps = ladders + snakes + [[100, 100]]
    cost = {1: 0}
    for _ in jumps:
        for here in list(cost):
            for start, end in jumps:
                if start > here:
                    c = cost[here] + rolls(here, start)
                    if c < cost.get(end, 1000):
                        cost[end] = c
    return cost.get(100, -1)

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
