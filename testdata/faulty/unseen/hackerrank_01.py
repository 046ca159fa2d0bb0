#!/bin/python3

import math
import os
import sys


def make_board(ladders, snakes, jumps={}):
    for l in ladders:
        jumps[l[0]] = l[1]
    for s in snakes:
        jumps[s[0]] = s[1]
    return jumps


def quickestWayUp(ladders, snakes):
    jumps = make_board(ladders, snakes)
    left = [math.inf] * 101  # rolls left from each square
    left[100] = 0
    while True:
        before = left[:]
        for sq in range(99, 0, -1):
            options = [left[jumps.get(t, t)] for t in range(sq + 1, min(sq + 7, 101))]
            left[sq] = min(options) + 1
        if before == left:
            break
    if left[1] == math.inf:
        return -1
    return left[1]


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
