def read_board():
    ladders, snakes = map(int, input().split())
    landing = list(range(101))
    for _ in range(ladders + snakes):
        src, dst = map(int, input().split())
        landing[src] = dst
    return landing


def fewest_rolls(landing):
    remaining = [float("inf")] * 101
    remaining[100] = 0
    previous = None
    while remaining[1] != previous:
        previous = remaining[1]
        for square in range(99, 0, -1):
            options = landing[square + 1:square + 7]
            remaining[square] = 1 + min(remaining[o] for o in options)
    return remaining[1]


if __name__ == "__main__":
    print(fewest_rolls(read_board()))
