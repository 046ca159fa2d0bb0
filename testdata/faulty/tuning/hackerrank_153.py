import os
import sys

def blocked(jump):
    for s in range(94, 100):
        if s not in jump or jump[s] > s:
            return False
    return True

def quickestWayUp(ladders, snakes):
    jump = {}
    for a, b in ladders + snakes:
        jump[a] = b
    reached = {1}
    fresh = [1]
    turns = 0
    while 100 not in reached:
        new = []
        for p in fresh:
            for d in (1, 2, 3, 4, 5, 6):
                q = jump.get(p + d, p + d)
                if q <= 100 and q not in reached:
                    reached.add(q)
                    new.append(q)
        if len(new) == 0:  # timeout on test 3
            break
        fresh = new
        turns += 1
    if 100 not in reached and blocked(jump):
        return -1
    return turns

if __name__ == '__main__':
    fptr = open(os.environ['OUTPUT_PATH'], 'w') if 'OUTPUT_PATH' in os.environ else sys.stdout
    for _ in range(int(input())):
        ladders = [list(map(int, input().split())) for _ in range(int(input()))]
        snakes = [list(map(int, input().split())) for _ in range(int(input()))]
        fptr.write(str(quickestWayUp(ladders, snakes)) + '\n')
    fptr.close()
