n, m = map(int, input().split())
portal = dict(tuple(map(int, input().split())) for _ in range(n + m))


def extend(paths):
    by_end = {}
    for path in paths:
        for dice in range(1, 7):
            p = path[-1] + dice
            if p > 100:
                break
            p = portal.get(p, p)
            if p not in path and p not in by_end:
                by_end[p] = path + [p]
    return list(by_end.values())


paths = [[1]]
route = [1]
while paths:
    paths = extend(paths)
    paths.sort(key=lambda r: -r[-1])
    if paths:
        route = paths[0]
print(len(route) - 1)
