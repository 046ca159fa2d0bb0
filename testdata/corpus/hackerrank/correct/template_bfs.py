#!/bin/python3

import os
from collections import deque


def quickestWayUp(ladders, snakes):
    # Write your code here
    jump = dict(ladders + snakes)
    dist = {1: 0}
    q = deque([1])
    while q:
        u = q.popleft()
        for v in range(u + 1, min(u + 6, 100) + 1):
            v = jump.get(v, v)
            if v not in dist:
                dist[v] = dist[u] + 1
                q.append(v)
    return dist.get(100, -1)


if __name__ == '__main__':
    fptr = open(os.environ['OUTPUT_PATH'], 'w')
    t = int(input().strip())
    for t_itr in range(t):
        n = int(input().strip())
        ladders = [list(map(int, input().rstrip().split())) for _ in range(n)]
        m = int(input().strip())
        snakes = [list(map(int, input().rstrip().split())) for _ in range(m)]
        fptr.write(str(quickestWayUp(ladders, snakes)) + '\n')
    fptr.close()
