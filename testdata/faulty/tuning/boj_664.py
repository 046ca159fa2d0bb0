a = input().split()
n = int(a[0])
m = int(a[1])

start = []
end = []
for i in range(n):
    b = input().split()
    start.append(int(b[0]))
    end.append(int(b[1]))

pan = [999] * 101
pan[1] = 0

for repeat in range(50):
    for i in range(2, 101):
        num = min(pan[max(1, i - 5):i]) + 1
        if i in start:
            where = end[start.index(i)]
        else:
            where = i
        if num < pan[where]:
            pan[where] = num

print(pan[100])
