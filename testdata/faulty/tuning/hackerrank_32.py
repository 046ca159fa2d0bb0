#!/bin/python3

import sys

teleport = {}

#
# Complete the 'quickestWayUp' function below.
#

def quickestWayUp(ladders, snakes):
    for a, b in ladders + snakes:
        teleport[a] = b
    edges = [(i, teleport.get(j, j)) for i in range(1, 100) for j in range(i + 1, min(i + 7, 101))]
    cost = {1: 0}
    for _ in range(40):
        for u, v in edges:
            if u in cost and cost[u] + 1 < cost.get(v, sys.maxsize):
                cost[v] = cost[u] + 1
    return cost.get(100, -1)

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
