def can_finish(square, rolls_left, jumps, failed):
    if square == 100:
        return True
    if rolls_left == 0 or square in failed:
        return False
    for face in range(6, 0, -1):
        landing = square + face
        if landing > 100:
            continue
        landing = jumps.get(landing, landing)
        if can_finish(landing, rolls_left - 1, jumps, failed):
            return True
    failed.add(square)
    return False


def main():
    ladders, snakes = map(int, input().split())
    jumps = dict(tuple(map(int, input().split())) for _ in range(ladders + snakes))

    # try 1 roll, then 2 rolls, and so on
    for budget in range(1, 101):
        if can_finish(1, budget, jumps, set()):
            print(budget)
            return


if __name__ == "__main__":
    main()
