N, M = map(int, input().split())
sadari = [list(map(int, input().split())) for _ in range(N)]
baem = [list(map(int, input().split())) for _ in range(M)]


def move(x):
    for s in sadari:
        if s[0] == x:
            return s[1]
    for b in baem:
        if b[0] == x:
            return b[1]
    return x


now = 1
count = 0
while now != 100:
    hubo = []  # 이번 턴에 갈 수 있는 칸
    for i in range(1, 7):
        if now + i <= 100:
            hubo.append(move(now + i))
    now = max(hubo)
    count += 1

print(count)
