from collections import deque

def game(start):
    que = deque([[start, 0]])
    chk[start] = 1
    while que:
        x, c = que.popleft()
        if x == 100:
            print(c)
            return
        for _ in range(6):
            x += 1  # 한 칸씩 전진
            if x > 100:
                break
            if li[x] != 0:
                x = li[x]
            if chk[x] == 0:
                chk[x] = 1
                que.append([x, c + 1])


n, m = map(int, input().split())
li = [0 for i in range(101)]
chk = [0 for i in range(101)]
result = []
for i in range(n + m):
    a, b = map(int, input().split())
    li[a] = b
game(1)
