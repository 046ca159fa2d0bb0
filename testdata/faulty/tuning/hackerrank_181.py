def read_pairs():
    return [[int(w) for w in input().split()] for _ in range(int(input()))]

for case in range(int(input())):
    goes_to = list(range(101))
    for a, b in read_pairs() + read_pairs():
        goes_to[a] = b

    # left[s] = rolls still needed from square s
    left = [float('inf')] * 101
    left[100] = 0
    while True:
        before = left[:]
        for s in range(99, 0, -1):
            left[s] = 1 + min(left[t] for t in goes_to[s + 1:s + 7])
        if before == left:
            break

    if left[1] is float('inf'):
        print(-1)
    else:
        print(left[1])
