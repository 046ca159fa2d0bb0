def read_pairs():
    k = int(input())
    return dict(tuple(map(int, input().split())) for _ in range(k))


def play(up, down):
    here = {0}
    for throw in range(1, 100 // 6 + 2):
        after = set()
        for p in here:
            for x in range(p + 1, p + 7):
                if x in up:
                    after.add(up[x])
                elif x in down:
                    after.add(down[x])
                elif x <= 100:
                    after.add(x)
        if 100 in after:
            return throw
        here = after
    return -1


for case in range(int(input())):
    print(play(read_pairs(), read_pairs()))
