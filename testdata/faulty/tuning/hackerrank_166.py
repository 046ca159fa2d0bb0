#!/bin/python3

import os
import sys


def make_jumps(pairs, jumps={}):
    for start, end in pairs:
        jumps[start] = end
    return jumps


def quickestWayUp(ladders, snakes):
    jumps = make_jumps(ladders + snakes)
    rolls = [1000] * 101
    rolls[1] = 0
    todo = list(range(1, 101))
    while len(todo) > 0:
        nearest = todo[0]
        for square in todo:
            if rolls[square] < rolls[nearest]:
                nearest = square
        todo.remove(nearest)
        for die in range(1, 7):
            square = nearest + die
            if square in jumps:
                square = jumps[square]
            if square <= 100 and rolls[nearest] + 1 < rolls[square]:
                rolls[square] = rolls[nearest] + 1
    return rolls[100]


if __name__ == '__main__':
    fptr = open(os.environ['OUTPUT_PATH'], 'w') if 'OUTPUT_PATH' in os.environ else sys.stdout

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
