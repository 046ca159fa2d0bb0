import sys
import itertools

INF = 10 ** 6


def walk(a, b):
    """rolls needed to get from a to b on foot"""
    if b < a:
        return INF
    return (b - a) // 6


def pairs(it):
    k = next(it)
    return [(next(it), next(it)) for _ in range(k)]


def solve(links):
    # only the ends of the links matter, so shrink the graph to those
    cost = {1: 0}
    todo = {1}
    best = INF
    while todo:
        here = min(todo, key=cost.get)
        todo.remove(here)
        best = min(best, cost[here] + walk(here, 100))
        for entry, leave in links:
            c = cost[here] + walk(here, entry)
            if c < cost.get(leave, INF):
                cost[leave] = c
                todo.add(leave)
    # print(cost, file=sys.stderr)
    return best if best < INF else -1


def main():
    it = map(int, sys.stdin.read().split())
    for _ in range(next(it)):
        ladders = pairs(it)
        snakes = pairs(it)
        print(solve(ladders + snakes))


main()
