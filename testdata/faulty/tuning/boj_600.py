import sys

data = list(map(int, sys.stdin.read().split()))
n, m = data[0], data[1]
idx = 2
special = [0 for i in range(101)]
for i in range(n):
    low, high = data[idx], data[idx+1]
    special[low] = high
    idx += 2
for i in range(m):
    low, high = data[idx+1], data[idx]
    special[low] = high
    idx += 2

table = [999 for i in range(101)]
table[1] = 0
stack = [1]
while len(stack) != 0:
    here = stack.pop()
    for num in range(1, 6):  # 주사위
        there = here + num
        if there > 100:
            break
        if special[there] != 0:
            there = special[there]
        if table[there] > table[here] + 1:
            table[there] = table[here] + 1
            stack.append(there)
print(table[100])
