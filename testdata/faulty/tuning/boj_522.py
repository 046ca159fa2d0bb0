import random
import time

# snake and ladder game
# play many times and remember the record

first = input().split(" ")
ladders = []
snakes = []
for i in range(int(first[0])):
    ladders.append([int(t) for t in input().split()])
for i in range(int(first[1])):
    snakes.append([int(t) for t in input().split()])

random.seed(16928)

def roll():
    return random.randint(1, 6)

def play(record):
    me = 1
    turns = 0
    while me != 100 and turns < record:
        d = roll()
        turns += 1
        if me + d > 100:
            continue
        me += d
        for l in ladders:
            if l[0] == me:
                me = l[1]
        for s in snakes:
            if s[0] == me:
                me = s[1]
    return turns

record = 100
for game in range(10000):
    score = play(record)
    if score < record:
        record = score
        # print("new record!", record)

print(record)
