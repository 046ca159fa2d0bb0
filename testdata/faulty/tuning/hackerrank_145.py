# snakes and ladders
def where(x):
    for i in range(len(starts)):
        if starts[i]==x:
            return ends[i]
    return x

tests=int(input())
answers=[]
for test in range(tests):
    starts=[]
    ends=[]
    nl=int(input())
    for i in range(nl):
        line=input().split()
        starts.append(int(line[0]))
        ends.append(int(line[1]))
    ns=int(input())
    for i in range(ns):
        line=input().split()
        starts.append(int(line[0]))
        ends.append(int(line[1]))

    me=1
    turns=0
    while me!=100:
        furthest=0
        for dice in range(1,7):
            if me+dice<=100:
                if where(me+dice)>furthest:
                    furthest=where(me+dice)
        me=furthest
        turns=turns+1
        #print("turn",turns,"at",me)
        if turns>200:   #stuck
            turns=-1
            break
    answers.append(turns)

for a in answers:
    print(a)
