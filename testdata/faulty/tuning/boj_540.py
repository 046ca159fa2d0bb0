import sys
sys.setrecursionlimit(100000)

N, M = map(int, input().split())
ladder = [0] * 107
snake = [0] * 107
used = [False] * 107
low = [999] * 107
answer = 999
for i in range(N):
    x, y = map(int, input().split())
    ladder[x] = y
for i in range(M):
    x, y = map(int, input().split())
    snake[x] = y

def plain(p):
    return ladder[p] == 0 and snake[p] == 0

def go(p, c):
    global answer
    if c >= answer or c >= low[p]:
        return
    low[p] = c
    if p >= 94:
        answer = min(answer, c + 1)
        return
    climbed = False
    for d in range(1, 7):
        if ladder[p + d] and not used[p + d]:
            used[p + d] = True
            climbed = True
            go(ladder[p + d], c + 1)
    if not climbed:
        d = 6
        while d > 0 and not plain(p + d):
            d -= 1
        if d > 0:
            go(p + d, c + 1)
    # 뱀도 타봐야 함
    for d in range(1, 7):
        if snake[p + d]:
            go(snake[p + d], c + 1)

go(1, 0)
print(answer)
