import sys
from functools import lru_cache

sys.setrecursionlimit(10000)
read = sys.stdin.readline


def main():
    ladder_count, snake_count = map(int, read().split())
    portals = dict(tuple(map(int, read().split()))
                   for _ in range(ladder_count + snake_count))

    @lru_cache(maxsize=None)
    def can_finish(square, rolls):
        """Whether the goal can be reached with this many rolls."""
        if rolls == 0:
            return square == 100
        targets = range(square + 1, min(square + 6, 100) + 1)
        return any(can_finish(portals.get(t, t), rolls - 1) for t in targets)

    answer = 17
    for rolls in range(1, answer):
        if can_finish(1, rolls):
            answer = rolls
            break
    print(answer)


if __name__ == "__main__":
    main()
