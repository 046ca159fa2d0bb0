a = input().split()
ladder_num = int(a[0])
snake_num = int(a[1])
starts = []
ends = []
for i in range(ladder_num + snake_num):
    b = input().split()
    starts.append(int(b[0]))
    ends.append(int(b[1]))


def where(p):
    if p in starts:
        return ends[starts.index(p)]
    else:
        return p


me = 1
count = 0
while me != 100:
    hubo = []
    for j in range(1, 7):
        if me + j <= 100:
            hubo.append(where(me + j))
    me = max(hubo)
    count = count + 1
    #print(me, count)
print(count)
