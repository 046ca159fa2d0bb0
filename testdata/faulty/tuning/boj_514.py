import sys
from functools import lru_cache
from typing import Dict, List

sys.setrecursionlimit(10 ** 6)
GOAL = 100


def read_pairs(k: int) -> Dict[int, int]:
    return dict(tuple(map(int, sys.stdin.readline().split())) for _ in range(k))


n, m = map(int, sys.stdin.readline().split())
links = {**read_pairs(n), **read_pairs(m)}
on_path = set()


@lru_cache(maxsize=None)
def rolls_from(square: int) -> float:
    """Fewest rolls needed to finish from this square."""
    if square == GOAL:
        return 0
    on_path.add(square)
    best = float("inf")
    for face in range(1, 7):
        if square + face > GOAL:
            break
        landing = links.get(square + face, square + face)
        if landing in on_path:  # snakes make cycles
            continue
        best = min(best, 1 + rolls_from(landing))
    on_path.remove(square)
    return best


if __name__ == "__main__":
    print(rolls_from(1))
