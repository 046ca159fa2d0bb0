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

def quickestWayUp(ladders, snakes):
    # Write your code here
    graph = {}
    for i in range(1, 101):
        graph[i] = [(j, 1) for j in range(i + 1, i + 7) if j <= 100]
    for start, end in ladders + snakes:
        graph[start].append((end, 0))

    distance = {node: math.inf for node in graph}
    distance[1] = 0
    unvisited = set(graph)
    while unvisited:
        node = min(unvisited, key=distance.get)
        unvisited.remove(node)
        for other, weight in graph[node]:
            if distance[node] + weight < distance[other]:
                distance[other] = distance[node] + weight
    return -1 if distance[100] == math.inf else distance[100]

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
