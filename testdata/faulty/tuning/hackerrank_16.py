#!/bin/python3

import math
import os
import random
import re
import sys

def quickestWayUp(ladders, snakes):
    # Write your code here
    both = ladders + snakes
    paths = [(1, 0)]
    alreadyDone = set()
    found = False
    minMoves = -1
    for item in paths:
        sq, moves = item
        if sq == 100:
            found = True
            minMoves = moves
            break
        options = [sq + d for d in range(1, 7) if sq + d < 101]
        for opt in options:
            for st, ed in both:
                if st == opt:
                    opt = ed
                    break
            if opt not in alreadyDone:
                alreadyDone.add((opt, moves + 1))
                paths.append((opt, moves + 1))
    if found == True:
        return minMoves
    else:
        return -1

if __name__ == '__main__':
    #fptr = open(os.environ['OUTPUT_PATH'], 'w')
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
