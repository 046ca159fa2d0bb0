first_line = input().split()
number_of_ladders = int(first_line[0])
number_of_snakes = int(first_line[1])

starts = []
ends = []
for i in range(number_of_ladders):
    line = input().split()
    starts.append(int(line[0]))
    ends.append(int(line[1]))
for i in range(number_of_snakes):
    line = input().split()
    starts.append(int(line[0]))
    ends.append(int(line[1]))

position = 1
rolls = 0
while position != 100:
    if position > 94:
        rolls = rolls + 1
        break
    if position == 94:
        rolls = rolls + 2
        break
    best = 0
    for dice in range(1, 7):
        landing = position + dice
        if landing in starts:
            index = starts.index(landing)
            landing = ends[index]
        if landing > best:
            best = landing
    position = best
    rolls = rolls + 1

print(rolls)
