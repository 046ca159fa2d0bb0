n, m = map(int, input().split())
ladders = []
snakes = []
for i in range(n):
    ladders.append(list(map(int, input().split())))
for i in range(m):
    snakes.append(list(map(int, input().split())))

today = [False] * 101
tomorrow = [False] * 101
today[1] = True
turn = 0

while True:
    turn += 1
    for square in range(1, 100):
        if today[square] == False:
            continue
        for dice in range(1, 6):
            target = square + dice
            if target > 100:
                continue
            ladder_flag = 0
            snake_flag = 0
            for l in ladders:
                if l[0] == target:
                    ladder_flag = 1
                    tomorrow[l[1]] = True
            for s in snakes:
                if s[0] == target:
                    snake_flag = 1
                    tomorrow[s[1]] = True
            if ladder_flag == 0 and snake_flag == 0:
                tomorrow[target] = True

    today = tomorrow
    if today[100] == True:
        break

print(turn)
