def fewest(pos, ladders):
    options = [(100 - pos) // 6]
    for bottom, top in ladders:
        if bottom > pos:
            options.append((bottom - pos) // 6 + fewest(top, ladders))
    return min(options)


def read_pairs():
    count = int(input())
    return [[int(w) for w in input().split()] for _ in range(count)]


results = []
for case in range(int(input())):
    ladders = read_pairs()
    snakes = read_pairs()
    results.append(fewest(1, ladders))

print(*results, sep="\n")
