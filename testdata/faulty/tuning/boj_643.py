import sys


def sweep(table, move):
    for cell in range(2, 101):
        rolls = min(table[max(1, cell - 6):cell]) + 1
        end = move.get(cell, cell)
        if rolls < table[end]:
            table[end] = rolls


def solve():
    nums = list(map(int, sys.stdin.read().split()))[2:]
    move = dict(zip(nums[::2], nums[1::2]))

    table = [10 ** 6] * 101
    table[1] = 0
    for _ in range(2):
        sweep(table, move)
    return table[100]


if __name__ == "__main__":
    print(solve())
