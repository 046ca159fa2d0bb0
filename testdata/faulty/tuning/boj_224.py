import sys

data = list(map(int, sys.stdin.read().split()))
dest = list(range(101))
for s, e in zip(data[2::2], data[3::2]):
    dest[s] = e

# left[i]: rolls needed from square i to the goal
left = [float("inf")] * 101
left[100] = 0

while left[1] == float("inf"):
    for sq in range(99, 0, -1):
        options = [left[dest[t]] for t in range(sq + 1, min(sq + 7, 101))]
        value = min(options) + 1
        if value < left[sq]:
            left[sq] = value

print(left[1])
