#!/bin/python3
import sys


def quickestWayUp(ladders, snakes):
    hop = dict(ladders + snakes)
    todo = [(1, 0)]
    seen = {1}
    for square, rolls in todo:
        if square == 100:
            return rolls
        for face in range(1, 7):
            new = hop.get(square + face, square + face)
            if new <= 100 and new not in seen:
                seen.add(new)
                todo.append((new, rolls + 1))
    return -1


if __name__ == '__main__':
    tokens = map(int, sys.stdin.read().split())
    for t_itr in range(next(tokens)):
        n = next(tokens)
        m = next(tokens)
        ladders = [(next(tokens), next(tokens)) for _ in range(n)]
        snakes = [(next(tokens), next(tokens)) for _ in range(m)]
        print(quickestWayUp(ladders, snakes))
