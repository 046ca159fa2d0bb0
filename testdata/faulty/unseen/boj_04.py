N, M = map(int, input().split())
sadari = []
bam = []
for i in range(N):
    sadari.append(list(map(int, input().split())))
for i in range(M):
    bam.append(list(map(int, input().split())))

now = 1
count = 0
while now != 100:
    hubo = []
    for dice in [1, 2, 3, 4, 5, 6]:
        a = now + dice
        for s in sadari:
            if s[0] == a:
                a = s[1]
        for b in bam:
            if b[0] == a:
                a = b[1]
        if a <= 100:
            hubo.append(a)
    now = max(hubo)
    count = count + 1
    #print(now, count)

print(count)
