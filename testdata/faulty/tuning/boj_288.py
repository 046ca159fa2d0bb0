N, M = map(int, input().split())
jump = [list(map(int, input().split())) for _ in range(N + M)]
starts = [j[0] for j in jump]

table = [0, 0]
for i in range(2, 101):
    table.append((i - 2) // 6 + 1)

def update(i):
    for k in range(1, 7):
        if i + k <= 100 and table[i + k] > table[i] + 1:
            table[i + k] = table[i] + 1

while True:
    before = table
    for i in range(1, 100):
        if i not in starts:
            update(i)
    for s, e in jump:
        if table[e] > table[s]:
            table[e] = table[s]
    if before == table:
        break

#for i in range(10):
#    print(table[i*10+1:i*10+11])
print(table[100])
