#!/bin/python3

import math
import os
import sys

def rolls(a, b):
    return math.ceil((b - a) / 6)

def quickestWayUp(ladders, snakes):
    # compress the board: nodes are 1, 100 and the ends of the jumps
    links = ladders + snakes + [[100, 100]]
    cost = {1: 0}
    done = set()
    while True:
        todo = [k for k in cost if k not in done]
        if not todo:
            return -1
        u = min(todo, key=cost.get)
        if u == 100:
            return cost[u]
        done.add(u)
        for head, tail in links:
            if head > u:
                c = cost[u] + rolls(u, head)
                if c < cost.get(tail, sys.maxsize):
                    cost[tail] = c

def blocked(snakes):
    heads = set(s[0] for s in snakes)
    return all(x in heads for x in range(94, 100))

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

        if blocked(snakes) and max(l[1] for l in ladders) < 100:
            result = -1
        else:
            result = quickestWayUp(ladders, snakes)
        fptr.write(str(result) + '\n')
    fptr.close()
