a = input().split()
n = int(a[0])
m = int(a[1])

start = []
end = []
for i in range(n + m):
    b = input().split()
    start.append(int(b[0]))
    end.append(int(b[1]))

me = 1
count = 0
while me != 100:
    best = 0
    for dice in [1, 2, 3, 4, 5, 6]:
        place = me + dice
        if place > 100:
            break
        if place in start:
            place = end[start.index(place)]
        if place > best:
            best = place
    me = best
    count = count + 1

print(count)
