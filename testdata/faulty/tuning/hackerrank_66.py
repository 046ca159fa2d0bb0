#!/bin/python3

import os
import sys

EMPTY = {}
for i in range(1, 101):
    EMPTY[i] = [j for j in range(i + 1, i + 7) if j <= 100]


def quickestWayUp(ladders, snakes):
    graph = {k: v[:] for k, v in EMPTY.items()}
    for start, end in ladders:
        for k in range(max(1, start - 6), start):
            graph[k][start - k - 1] = end
    for start, end in snakes:
        for k in range(start - 6, start):
            graph[k][start - k - 1] = end

    paths = [[1]]
    explored = []
    while len(paths) != 0:
        path = paths.pop(0)
        node = path[-1]
        if node in explored:
            continue
        explored.append(node)
        for nb in graph[node]:
            if nb == 100:
                return len(path)
            paths.append(path + [nb])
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
