first = input().split()
total = int(first[0]) + int(first[1])
starts = []
ends = []
for i in range(total):
    line = input().split()
    starts.append(int(line[0]))
    ends.append(int(line[1]))

me = 1
answer = 0
while me < 100:
    # try all six faces
    options = []
    for face in [1, 2, 3, 4, 5, 6]:
        place = me + face
        if place in starts:
            place = ends[starts.index(place)]
        if place <= 100:
            options.append(place)
    me = max(options)
    answer = answer + 1
print(answer)
