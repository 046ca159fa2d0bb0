def quickestWayUp(ladders, snakes):
    heads = [s[0] for s in snakes]
    run = 0
    for i in range(1, 101):
        if i in heads:
            run = run + 1
        else:
            run = 0
        if run == 6:
            return -1

    goto = {}
    for pair in ladders + snakes:
        goto[pair[0]] = pair[1]

    good = [95, 96, 97, 98, 99]
    for start in goto:
        if goto[start] == 100:
            good += range(max(1, start - 6), start)
    good = [g for g in good if g not in goto]

    count = 1
    while 1 not in good:
        new = []
        for i in range(1, 100):
            if i in good or i in goto:
                continue
            for die in range(1, 7):
                if goto.get(i + die, i + die) in good:
                    new.append(i)
                    break
        if len(new) == 0:
            return -1
        good = good + new
        count = count + 1
    return count


t = int(input())
for case in range(t):
    n = int(input())
    ladders = [list(map(int, input().split())) for i in range(n)]
    m = int(input())
    snakes = [list(map(int, input().split())) for i in range(m)]
    print(quickestWayUp(ladders, snakes))
