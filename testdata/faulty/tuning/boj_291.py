"""BOJ 16928 - Bellman-Ford"""
import sys
from math import inf


def shortest(edges, source, target):
    cost = {v: inf for v in range(1, 101)}
    cost[source] = 0
    for _ in range(99):
        for a, b, w in edges:
            if cost[a] + w < cost[b]:
                cost[b] = cost[a] + w
    return cost[target]


def main():
    n, m, *rest = map(int, sys.stdin.read().split())
    jumps = dict(zip(rest[::2], rest[1::2]))
    edges = [(a, b, 0) for a, b in jumps.items()]
    for square in range(1, 100):
        for roll in range(1, 7):
            if square + roll <= 100:
                edges.append((square, square + roll, 1))
    print(shortest(edges, 1, 100))


if __name__ == "__main__":
    main()
