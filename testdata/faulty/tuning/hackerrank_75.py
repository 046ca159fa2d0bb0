#!/bin/python3

import math
import os
import random
import re
import sys

def collect(pairs, table={}):
    for a, b in pairs:
        table[a] = b
    return table

def times(vec, mat):
    return [any(vec[i] and mat[i][j] for i in range(101)) for j in range(101)]

def quickestWayUp(ladders, snakes):
    # Write your code here
    hop = collect(ladders + snakes)
    A = [[i == j for j in range(101)] for i in range(101)]
    for i in range(1, 100):
        for j in range(i + 1, min(101, i + 7)):
            A[i][hop.get(j, j)] = True
    vec = A[1]
    power = 1
    while not vec[100]:
        new = times(vec, A)
        if new == vec:
            return -1
        vec = new
        power += 1
    return power

if __name__ == '__main__':
    # fptr = open(os.environ['OUTPUT_PATH'], 'w')
    t = int(input().strip())
    for t_itr in range(t):
        n = int(input().strip())
        ladders = [list(map(int, input().split())) for _ in range(n)]
        m = int(input().strip())
        snakes = [list(map(int, input().split())) for _ in range(m)]
        print(quickestWayUp(ladders, snakes))
