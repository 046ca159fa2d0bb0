#!/bin/python3

import math
import os
import random
import re
import sys

links = {}

def quickestWayUp(ladders, snakes):
    # Write your code here
    for start, stop in ladders + snakes:
        links[start] = stop
    rolls = {1: 0}
    todo = [1]
    while len(todo) != 0:
        here = todo.pop(0)
        for face in range(1, 7):
            there = links.get(here + face, here + face)
            if there == 100:
                return rolls[here] + 1
            if there < 100 and there not in rolls:
                rolls[there] = rolls[here] + 1
                todo.append(there)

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
