N, M = map(int, input().split())
sadari = [list(map(int, input().split())) for i in range(N)]
baem = [list(map(int, input().split())) for i in range(M)]

def arrive(x):
    for s in sadari + baem:
        if s[0] == x:
            return s[1]
    return x

now = 1
count = 0
while now != 100:
    # 갈 수 있는 칸들
    hubo = []
    for i in range(1, 7):
        if now + i <= 100:
            hubo.append(arrive(now + i))
    now = max(hubo)
    count = count + 1

print(count)
