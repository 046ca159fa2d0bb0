a = input().split()
n = int(a[0])
m = int(a[1])
start = []
end = []
for i in range(n+m):
    b = input().split()
    start.append(int(b[0]))
    end.append(int(b[1]))

visit = [0 for i in range(101)]
num = [0 for i in range(101)]
que = [1]
visit[1] = 1
while len(que) != 0:
    x = que.pop(0)
    #print(x, num[x])
    if x == 100:
        break
    for y in [x+1, x+2, x+3, x+4, x+5, x+6]:
        if y <= 100 and visit[y] == 0:
            visit[y] = 1
            if y in start:
                z = end[start.index(y)]
                visit[z] = 1
                num[z] = num[x] + 1
                que.append(z)
            else:
                num[y] = num[x] + 1
                que.append(y)
print(num[100])
