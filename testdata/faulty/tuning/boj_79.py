a, b = input().split()
a = int(a)
b = int(b)
li = []
li2 = []
for i in range(a) :
    li.append(list(map(int, input().split())))
for i in range(b) :
    li2.append(list(map(int, input().split())))
li.sort()

me = [1]
count = 0
maxx = 0
while 100 not in me :
    hubo = []
    for p in me :
        for k in range(1, 7) :
            z = p + k
            for j in range(len(li)) :
                if li[j][0] == p + k :
                    z = li[j][1]
            for j in range(len(li2)) :
                if li2[j][0] == p + k :
                    z = li2[j][1]
            if z <= 100 :
                hubo.append(z)
    maxx = max(hubo)
    me = [maxx]
    count = count + 1
    # print(me, count)

print(count)
