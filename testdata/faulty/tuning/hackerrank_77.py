#!/bin/python3

import math
import os
import sys

def quickestWayUp(ladders, snakes):
    queue = [(1, 0)]
    visited = []
    while len(queue) > 0:
        square, rolls = queue.pop(0)
        if square in visited:
            continue
        visited.append(square)

        if 100 - square <= 6:
            return rolls + 1

        for start, end in ladders + snakes:
            if start == square:
                square = end
                break

        for die in range(1, 7):
            if square + die == 100:
                return rolls + 1
            if square + die < 100:
                queue.append((square + die, rolls + 1))
    return -1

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
