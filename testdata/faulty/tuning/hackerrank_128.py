#!/bin/python3

import math
import os
import random
import re
import sys

portals = {}

# Complete the quickestWayUp function below.
def quickestWayUp(ladders, snakes):
    for a, b in ladders + snakes:
        portals[a] = b
    reach = {1}
    rolls = 0
    while 100 not in reach:
        bigger = reach | {portals.get(p + d, p + d) for p in reach for d in range(1, 7) if p + d <= 100}
        if bigger == reach:
            return -1
        reach = bigger
        rolls += 1
    return rolls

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
        result = quickestWayUp(ladders, snakes)
        print(result)
