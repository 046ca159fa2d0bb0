def read():
    return [tuple(map(int, input().split())) for _ in range(int(input()))]


for _ in range(int(input())):
    g = list(range(101))
    for a, b in read() + read():
        g[a] = b
    cur, seen, k = {1}, set(), 0
    while cur and 100 not in cur:
        seen |= cur
        cur = {y for x in cur for y in g[x + 1:x + 7]} - seen
        k += 1
    print(k if cur else -1)
