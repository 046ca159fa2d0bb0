import sys
from functools import lru_cache

sys.setrecursionlimit(5000)


def read_pairs(k: int) -> dict[int, int]:
    return dict(tuple(map(int, sys.stdin.readline().split())) for _ in range(k))


def main() -> None:
    n, m = map(int, sys.stdin.readline().split())
    ladders = read_pairs(n)
    snakes = read_pairs(m)

    @lru_cache(maxsize=None)
    def rolls(square: int) -> int:
        """Fewest rolls from this square to the goal."""
        if square in ladders:
            return rolls(ladders[square])
        if square in snakes:
            return rolls(snakes[square])
        if square >= 94:
            return 1
        return 1 + min(rolls(square + pip) for pip in range(1, 7))

    print(rolls(1))


if __name__ == "__main__":
    main()
