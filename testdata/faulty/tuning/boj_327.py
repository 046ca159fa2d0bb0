import sys
from functools import lru_cache

sys.setrecursionlimit(5000)
GOAL = 100


def read_jumps() -> dict:
    n, m = map(int, sys.stdin.readline().split())
    return dict(tuple(map(int, sys.stdin.readline().split())) for _ in range(n + m))


def main() -> None:
    jumps = read_jumps()

    @lru_cache(maxsize=None)
    def rolls_from(square: int) -> int:
        """Fewest rolls needed to finish from this square."""
        if square == GOAL:
            return 0
        targets = range(square + 1, min(square + 6, GOAL) + 1)
        return 1 + min(rolls_from(jumps.get(t, t)) for t in targets)

    print(rolls_from(1))


if __name__ == "__main__":
    main()
