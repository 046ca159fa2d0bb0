N, M = map(int, input().split())
sadari = {}
bam = {}
for i in range(N):
    x, y = map(int, input().split())
    sadari[x] = y
for i in range(M):
    u, v = map(int, input().split())
    bam[u] = v

now = 1
count = 0
while now != 100:
    hubo = []  # 갈 수 있는 칸
    for k in [1, 2, 3, 4, 5, 6]:
        a = now + k
        if a > 100:
            break
        if a in sadari:
            hubo.append(sadari[a])
        elif a in bam:
            hubo.append(bam[a])
        else:
            hubo.append(a)
    now = max(hubo)
    count = count + 1
    #print(now, count)
print(count)
