import random

a = input().split()
move = {}
for i in range(int(a[0]) + int(a[1])):
    b = input().split()
    move[int(b[0])] = int(b[1])

result = 200
for game in range(20000):
    me = 1
    count = 0
    while me != 100 and count < result:
        dice = random.randint(1, 6)
        count = count + 1
        if me + dice <= 100:
            me = me + dice
        if me in move:
            me = move[me]
    if me == 100:
        result = count
print(result)
