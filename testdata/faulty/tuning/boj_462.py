a, b = map(int, input().split())
up = []
down = []
for i in range(a):
    up.append(list(map(int, input().split())))
for i in range(b):
    down.append(list(map(int, input().split())))

# 매 턴마다 갈 수 있는 칸을 전부 구한다
can = {0}
turn = 0
while 100 not in can:
    temp = set()
    for c in can:
        for k in range(1, 7):
            if c + k <= 100:
                temp.add(c + k)
    for s, e in up:
        if s in temp:
            temp.remove(s)
            temp.add(e)
    for s, e in down:
        if s in temp:
            temp.add(e)
    can = temp
    turn += 1
print(turn)
