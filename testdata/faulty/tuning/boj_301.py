a = input().split()
sadari = []
baem = []
for i in range(int(a[0])):
    sadari.append(list(map(int, input().split())))
for i in range(int(a[1])):
    baem.append(list(map(int, input().split())))

now = 1
count = 0
while now != 100:
    best = 0
    for dice in [1,2,3,4,5,6]:
        go = now + dice
        if go > 100:
            break
        for s in sadari:
            if s[0] == go:
                go = s[1]
        for b in baem:
            if b[0] == go:
                go = b[1]
        if go > best:
            best = go
    now = best
    count = count + 1
print(count)
