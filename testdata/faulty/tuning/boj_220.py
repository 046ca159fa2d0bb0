a, b = map(int, input().split())
sadari = []
bam = []
for i in range(a):
    sadari.append(list(map(int, input().split())))
for i in range(b):
    bam.append(list(map(int, input().split())))

now = 1
count = 0
while now < 100:
    li = []
    for k in range(1, 7):
        t = now + k
        if t > 100:
            continue
        for s in sadari + bam:
            if s[0] == t:
                t = s[1]
                break
        li.append(t)
    now = max(li)
    count = count + 1
print(count)
