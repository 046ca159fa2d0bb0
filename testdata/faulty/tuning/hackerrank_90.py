#!/bin/python3

import os
import sys

def throws(a, b):
    if a == b:
        return 0
    return (b - a) // 6 + 1

def quickestWayUp(ladders, snakes):
    links = ladders + snakes
    record = {}

    def climb(here, spent):
        if record.get(here, 999) <= spent:
            return 999
        record[here] = spent
        result = spent + throws(here, 100)
        for foot, head in links:
            if foot > here:
                result = min(result, climb(head, spent + throws(here, foot)))
        return result

    answer = climb(1, 0)
    return -1 if answer == 999 else answer

if __name__ == '__main__':
    t = int(input().strip())
    for t_itr in range(t):
        ladders = [list(map(int, input().split())) for _ in range(int(input()))]
        snakes = [list(map(int, input().split())) for _ in range(int(input()))]
        print(quickestWayUp(ladders, snakes))
