import random

a = input().split()
ladders = int(a[0])
snakes = int(a[1])
starts = []
ends = []
for i in range(ladders + snakes):
    b = input().split()
    starts.append(int(b[0]))
    ends.append(int(b[1]))

random.seed(2013)
highscore = 999
for game in range(3000):
    me = 1
    turns = 0
    while me != 100:
        dice = random.randint(1, 6)
        turns = turns + 1
        if turns >= highscore:
            break
        if me + dice <= 100:
            me = me + dice
        try:
            me = ends[starts.index(me)]
            #print("wheee", me)
        except ValueError:
            pass
    else:
        highscore = turns

print(highscore)
