N,M = map(int,input().split())
board = [0]*107
for i in range(N):
    x,y = map(int,input().split())
    board[x] = y
for i in range(M):
    u,v = map(int,input().split())
    board[u] = v

def land(p):
    if board[p] != 0:
        return board[p]
    else:
        return p

pos = 1
count = 0
been = [1]
while True:
    if pos + 6 >= 100:
        count = count + 1
        break
    # 주사위 6개 중에 제일 멀리 가는 것 선택
    hubo = []
    for dice in range(1,7):
        if land(pos+dice) not in been:
            hubo.append(land(pos+dice))
    hubo.sort()
    pos = hubo[-1]
    been.append(pos)
    count = count + 1
print(count)
