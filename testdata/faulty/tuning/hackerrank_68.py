#!/bin/python3

import math
import os
import sys

#
# Complete the 'quickestWayUp' function below.
#
# The function is expected to return an INTEGER.
#

def quickestWayUp(ladders, snakes):
    up = {a: b for a, b in ladders}
    mouths = [s[0] for s in snakes]
    # dp[i] = min rolls to reach square i
    dp = [math.inf] * 101
    dp[1] = 0
    for i in range(2, 101):
        if i in mouths:
            continue
        rolls = min(dp[max(1, i - 6):i]) + 1
        end = up.get(i, i)
        dp[end] = min(dp[end], rolls)
    return -1 if dp[100] == math.inf else dp[100]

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
