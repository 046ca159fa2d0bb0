#!/bin/python3

import math
import os
import sys

BIG = 10 ** 6

def quickestWayUp(ladders, snakes):
    up = dict(ladders)
    down = dict(snakes)
    tops = [l[1] for l in ladders]
    used = {}
    rolls = [BIG] * 101
    rolls[1] = 0
    sq = 2
    while sq <= 100:
        options = [BIG]
        for p in range(max(1, sq - 6), sq):
            if p not in up and p not in down:
                options.append(rolls[p] + 1)
        if sq in tops:
            options.append(rolls[sq])
        rolls[sq] = min(options)

        if sq in up:
            rolls[up[sq]] = min(rolls[up[sq]], rolls[sq])
        elif sq in down and rolls[sq] < used.get(sq, BIG):
            used[sq] = rolls[sq]
            tail = down[sq]
            if rolls[sq] < rolls[tail]:
                rolls[tail] = rolls[sq]
                sq = tail
                continue
        sq += 1
    # print(rolls, file=sys.stderr)
    if rolls[100] >= BIG:
        return -1
    return rolls[100]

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
