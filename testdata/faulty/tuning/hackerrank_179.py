def solve(pairs):
    climbs = {}
    slides = {}
    for a, b in pairs:
        if a < b:
            climbs[int(a)] = int(b)
        else:
            slides[int(a)] = int(b)

    NOPE = 777
    table = [NOPE for x in range(107)]
    table[1] = 0
    i = 1
    while i < 100:
        if i in slides:
            tail = slides[i]
            if tail < i and table[i] < table[tail]:
                table[tail] = table[i]
                i = tail
                continue
        elif i in climbs:
            table[climbs[i]] = min(table[climbs[i]], table[i])
        else:
            for j in range(i + 1, i + 7):
                if table[i] + 1 < table[j]:
                    table[j] = table[i] + 1
        i = i + 1

    if table[100] >= NOPE:
        return -1
    return table[100]


answers = []
for case in range(int(input())):
    things = []
    n = int(input())
    for k in range(n):
        things.append(input().split())
    m = int(input())
    for k in range(m):
        things.append(input().split())
    answers.append(solve(things))

for a in answers:
    print(a)
