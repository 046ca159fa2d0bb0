t = int(input())
while t > 0:
    t -= 1
    goto = list(range(100))
    for kind in ("ladders", "snakes"):
        for i in range(int(input())):
            a, b = input().split()
            goto[int(a) - 1] = int(b) - 1

    mat = [[0] * 100] * 100
    for i in range(100):
        for j in range(i + 1, min(i + 7, 100)):
            mat[i][goto[j]] = 1

    # multiply the position vector by the matrix until the last square lights up
    vec = [1] + [0] * 99
    res = -1
    for power in range(1, 100):
        rows = [mat[i] for i in range(100) if vec[i]]
        vec = [any(col) for col in zip(*rows)]
        if vec[99]:
            res = power
            break
print(res)
