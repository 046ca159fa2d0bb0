# bug: The jump dictionary is created once, so snakes and ladders from earlier boards stay in play.
# true: keeps-state unreachable too-low too-high no-route keeps-state:3
go = {}
for _ in range(int(input())):
    for part in range(2):
        for i in range(int(input())):
            a, b = map(int, input().split())
            go[a] = b
    d = {1: 0}
    q = [1]
    for x in q:
        for y in range(x + 1, min(x + 7, 101)):
            y = go.get(y, y)
            if y not in d:
                d[y] = d[x] + 1
                q.append(y)
    print(d.get(100, -1))
