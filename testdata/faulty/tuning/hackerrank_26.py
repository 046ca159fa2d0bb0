#!/bin/python3

import sys

board = list(range(101))


def quickestWayUp(ladders, snakes):
    for start, end in ladders + snakes:
        board[start] = end

    rolls = {1: 0}
    pending = {1}
    while pending:
        square = pending.pop()
        for end in board[square + 1:square + 7]:
            if rolls.get(end, sys.maxsize) > rolls[square] + 1:
                rolls[end] = rolls[square] + 1
                pending.add(end)
    return rolls.get(100, -1)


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
