N, M = map(int, input().split())
L = [list(map(int, input().split())) for _ in range(N)]
S = [list(map(int, input().split())) for _ in range(M)]

seen = [False for _ in range(101)]
seen[1] = True
queue = [1]
turn = 0
end = False

while not end:
    turn += 1
    temp = []
    # 주사위 굴리기
    while queue:
        x = queue.pop(0)
        for nx in (x + 1, x + 2, x + 3, x + 4, x + 5, x + 6):
            if nx <= 100 and seen[nx] == False:
                seen[nx] = True
                temp.append(nx)

    # 사다리, 뱀 처리
    jumped = []
    for p in temp:
        for i in range(N):
            if L[i][0] == p:
                temp.remove(p)
                jumped.append(L[i][1])
        for i in range(M):
            if S[i][0] == p:
                temp.remove(p)
                jumped.append(S[i][1])

    for p in temp:
        queue.append(p)
    for p in jumped:
        if seen[p] == False:
            seen[p] = True
            queue.append(p)
    # print(turn, queue)
    if 100 in queue:
        end = True
    if len(queue) == 0:
        end = True

print(turn)
