import sys
from collections import deque
from typing import Dict, List

read = sys.stdin.readline


def get_pairs(k: int) -> Dict[int, int]:
    pairs = {}
    for _ in range(k):
        key, value = map(int, read().split())
        pairs[key] = value
    return pairs


def count_rolls(ladders: Dict[int, int], snakes: Dict[int, int]) -> int:
    rolls: List[int] = [-1] * 101
    todo = deque()

    def visit(square: int, value: int) -> None:
        rolls[square] = value
        todo.append(square)

    visit(1, 0)
    while rolls[100] < 0:
        square = todo.popleft()
        cost = rolls[square] + 1

        for face in range(1, 7):
            landed = square + face
            if landed > 100:
                break

            if landed in ladders and rolls[ladders[landed]] < 0:
                visit(ladders[landed], cost)
            elif landed in snakes and rolls[snakes[landed]] < 0:
                visit(snakes[landed], cost)
            elif rolls[landed] < 0:
                visit(landed, cost)

    return rolls[100]


if __name__ == '__main__':
    n, m = map(int, read().split())
    print(count_rolls(get_pairs(n), get_pairs(m)))
