import sys


def read_pairs(tokens, k):
    return {next(tokens): next(tokens) for _ in range(k)}


def step(frontier, ladders, snakes):
    """All squares we can stand on after one more roll."""
    landed = {p + d for p in frontier for d in range(1, 7) if p + d <= 100}
    landed -= snakes.keys()
    return {ladders.get(p, p) for p in landed}


def main():
    tokens = map(int, sys.stdin.read().split())
    n, m = next(tokens), next(tokens)
    ladders = read_pairs(tokens, n)
    snakes = read_pairs(tokens, m)

    frontier = {0}
    rolls = 0
    while frontier and 100 not in frontier:
        frontier = step(frontier, ladders, snakes)
        rolls += 1
    print(rolls)


if __name__ == "__main__":
    main()
