first = input().split()
n = int(first[0])
m = int(first[1])

starts = []
ends = []
for i in range(n + m):
    line = input().split()
    starts.append(int(line[0]))
    ends.append(int(line[1]))

places = [1]
count = 0
while 100 not in places:
    new_places = []
    for p in places:
        for dice in [1, 2, 3, 4, 5, 6]:
            spot = p + dice
            if spot > 100:
                continue
            if spot not in new_places:
                new_places.append(spot)
            for k in range(len(starts)):
                if starts[k] == spot:
                    if ends[k] not in new_places:
                        new_places.append(ends[k])
    places = new_places
    count = count + 1

print(count)
