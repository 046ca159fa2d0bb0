a = input().split()
n = int(a[0])
m = int(a[1])
start = []
end = []
for i in range(n + m):
    b = input().split()
    start.append(int(b[0]))
    end.append(int(b[1]))

def move(x):
    if x in start:
        return end[start.index(x)]
    else:
        return x

me = 1
count = 0
while me != 100:
    if me + 6 >= 100:
        count = count + 1
        break
    big = 0
    # 주사위 두개 36가지
    for i in range(1, 7):
        first = move(me + i)
        for j in range(1, 7):
            if first + j <= 100:
                second = move(first + j)
                if second > big:
                    big = second
    me = big
    count = count + 2
    #print(me, count)
print(count)
