import sys
sys.setrecursionlimit(10000)


def play(square, throws):
    if throws >= record[square]:
        return
    record[square] = throws
    for die in range(6, 1, -1):
        new = square + die
        if new > 100:
            continue
        if new in up:
            new = up[new]
        elif new in down:
            new = down[new]
        play(new, throws + 1)


def read_dict():
    d = {}
    for i in range(int(input())):
        x, y = input().split()
        d[int(x)] = int(y)
    return d


games = int(input())
for g in range(games):
    up = read_dict()
    down = read_dict()
    record = [float("inf")] * 101
    play(1, 0)
    print(record[100])
