T = int(input())
answers = []
for case in range(T):
    game = list(range(101))
    a = int(input())
    for i in range(a):
        tmp = input().split()
        game[int(tmp[0])] = int(tmp[1])
    b = int(input())
    for i in range(b):
        tmp = input().split()
        game[int(tmp[0])] = int(tmp[1])

    todo = [[1, 0]]
    done = [1]
    while len(todo) > 0:
        place, times = todo.pop(0)
        if place == 100:  # 도착
            break
        for new_place in game[place + 1:place + 7]:
            if new_place not in done:
                done.append(new_place)
                todo.append([new_place, times + 1])
    answers.append(times)

for ans in answers:
    print(ans)
