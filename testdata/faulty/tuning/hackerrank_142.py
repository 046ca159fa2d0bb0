#!/bin/python3

import math
import os
import random
import re
import sys
from functools import lru_cache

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
    up = dict(ladders)
    mouths = set(s[0] for s in snakes)

    @lru_cache(None)
    def rolls_from(sq):
        if sq == 100:
            return 0
        options = [math.inf]
        for face in (1, 2, 3, 4, 5, 6):
            land = sq + face
            if land > 100 or land in mouths:
                continue
            options.append(1 + rolls_from(up.get(land, land)))
        return min(options)

    r = rolls_from(1)
    return -1 if r == math.inf else r

if __name__ == '__main__':
    fptr = sys.stdout  # open(os.environ['OUTPUT_PATH'], 'w')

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
