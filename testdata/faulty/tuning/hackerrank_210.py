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

def explore(links, square, rolls, record={}):
    if rolls < record.get(square, 101):
        record[square] = rolls
        for s in range(min(square + 6, 100), square, -1):
            explore(links, links.get(s, s), rolls + 1, record)
    return record

def quickestWayUp(ladders, snakes):
    # Write your code here
    result = explore(dict(ladders + snakes), 1, 0)
    return result.get(100, -1)

if __name__ == '__main__':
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

        print(quickestWayUp(ladders, snakes))
