a = input().split()
ladder_num = int(a[0])
snake_num = int(a[1])
starts = []
ends = []
for i in range(ladder_num + snake_num):
    b = input().split()
    starts.append(int(b[0]))
    ends.append(int(b[1]))


def arrive(x):
    if x in starts:
        return ends[starts.index(x)]
    return x


hubo = [1]
went = [1]
turn = 0
while 100 not in hubo and len(hubo) > 0:
    turn = turn + 1
    temp = []
    for h in hubo:
        for noon in [1, 2, 3, 4, 5, 6]:
            if h + noon > 100:
                continue
            t = arrive(h + noon)
            if t not in temp and t not in went:
                temp.append(t)
    temp.sort(reverse=True)
    # hubo = [max(temp)]
    hubo = temp[:3]
    went = went + hubo
print(turn)
