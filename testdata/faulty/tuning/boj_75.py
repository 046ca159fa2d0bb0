def game(start):
  lst = [[start, 0]]
  went[start] = 1
  while len(lst) > 0:
    now, dice_cnt = lst.pop(0)
    if now == 100:
      return dice_cnt
    for dice in [1, 2, 3, 4, 5, 6]:
      go = now + dice
      if went[go] == 0 and go <= 100:
        went[go] = 1
        if go in ladder.keys():
          go2 = ladder[go]
          if went[go2] == 0:
            went[go2] = 1
            lst.append([go2, dice_cnt + 1])
        elif go in snake.keys():
          go2 = snake[go]
          if went[go2] == 0:
            went[go2] = 1
            lst.append([go2, dice_cnt + 1])
        else:
          lst.append([go, dice_cnt + 1])

nm = input().split()
ladder = {}
snake = {}
board = [i for i in range(101)]
went = [0 for i in range(101)]
for i in range(int(nm[0])):
  t = input().split()
  ladder[int(t[0])] = int(t[1])
for i in range(int(nm[1])):
  t = input().split()
  snake[int(t[0])] = int(t[1])
answer = game(1)
print(answer)
