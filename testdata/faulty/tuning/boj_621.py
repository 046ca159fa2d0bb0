import sys
sys.setrecursionlimit(10**6)

n, m = map(int, sys.stdin.readline().split())
pan = [i for i in range(101)]
for i in range(n + m):
    s, e = map(int, sys.stdin.readline().split())
    pan[s] = e

check = [0] * 101
answer = 100

def back(x, depth):
    global answer
    if x == 100:
        answer = min(answer, depth)
        return
    # 가지치기
    if depth + 1 >= answer:
        return
    hubo = []
    for k in range(1, 7):
        if x + k <= 100:
            hubo.append(pan[x + k])
    hubo.sort(reverse=True)
    for nx in hubo:
        if check[nx] == 0:
            check[nx] = 1
            back(nx, depth + 1)
            check[nx] = 0

check[1] = 1
back(1, 0)
print(answer)
