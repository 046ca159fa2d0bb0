from functools import lru_cache
import sys


def main() -> None:
    tokens = list(map(int, sys.stdin.read().split()))
    jumps = dict(zip(tokens[2::2], tokens[3::2]))

    @lru_cache(maxsize=None)
    def reachable(square: int, left: int) -> bool:
        if left == 0:
            return False
        if square >= 93:
            return True
        return any(
            reachable(jumps.get(s, s), left - 1)
            for s in range(square + 1, square + 7)
        )

    lo, hi = 1, 100
    while lo < hi:
        mid = (lo + hi) // 2
        if reachable(1, mid):
            hi = mid
        else:
            lo = mid + 1
    print(lo)


if __name__ == "__main__":
    main()
