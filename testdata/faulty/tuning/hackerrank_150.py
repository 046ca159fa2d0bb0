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
#

teleport = {}

def quickestWayUp(ladders, snakes):
    teleport.update(ladders)
    teleport.update(snakes)
    paths = [[1]]
    explored = [1]
    while paths:
        path = paths.pop(0)
        for roll in range(1, 7):
            square = path[-1] + roll
            square = teleport.get(square, square)
            if square == 100:
                return len(path)
            if square < 100 and square not in explored:
                explored.append(square)
                paths.append(path + [square])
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
