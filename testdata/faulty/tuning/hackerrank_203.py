def fewest(square, path):
    if square == 100:
        return 0
    options = []
    for face in [6, 5, 4, 3, 2, 1]:
        landed = square + face
        if landed in ups:
            landed = ups[landed]
        elif landed in downs:
            landed = downs[landed]
        if landed > 100 or landed in path:
            continue
        r = fewest(landed, path + [landed])
        if r != -1:
            options.append(r + 1)
    if len(options) == 0:
        return -1
    return min(options)

def read_block():
    d = {}
    for i in range(int(input())):
        s = input().split()
        d[int(s[0])] = int(s[1])
    return d

for case in range(int(input())):
    ups = read_block()
    downs = read_block()
    print(fewest(1, [1]))
