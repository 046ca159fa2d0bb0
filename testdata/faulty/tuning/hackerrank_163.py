#!/bin/python3

import math
import os
import random
import re
import sys
import heapq

jumps = {}

# Complete the quickestWayUp function below.
def quickestWayUp(ladders, snakes):
    for a, b in ladders + snakes:
        jumps[a] = b

    done = set()
    heap = [(0, 1)]
    while heap:
        rolls, square = heapq.heappop(heap)
        if square == 100:
            return rolls
        if square in done:
            continue
        done.add(square)
        for s in range(square + 1, min(square + 7, 101)):
            heapq.heappush(heap, (rolls + 1, jumps.get(s, s)))
    return -1

if __name__ == '__main__':
    fptr = open(os.environ['OUTPUT_PATH'], 'w')

    t = int(input())

    for t_itr in range(t):
        n = int(input())

        ladders = []

        for _ in range(n):
            ladders.append(list(map(int, input().rstrip().split())))

        m = int(input())

        snakes = []

        for _ in range(m):
            snakes.append(list(map(int, input().rstrip().split())))

        result = quickestWayUp(ladders, snakes)

        fptr.write(str(result) + '\n')

    fptr.close()
