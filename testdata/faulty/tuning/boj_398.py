import sys

data = list(map(int, sys.stdin.read().split()))
pairs = data[2:]
table = dict(zip(pairs[0::2], pairs[1::2]))


def one_turn(positions):
    result = set()
    for p in positions:
        result |= {table.get(p + k, p + k) for k in range(1, 7) if p + k <= 100}
    return result


def solution():
    positions = [1]
    turn = 0
    while 100 not in positions:
        nxt = sorted(one_turn(positions), reverse=True)
        # positions = positions + nxt
        positions = nxt[:6]
        turn += 1
    return turn


if __name__ == "__main__":
    print(solution())
