from collections import defaultdict, deque


def main():
    n, m = map(int, input().split())
    go = {}
    for _ in range(n + m):
        x, y = input().split()
        go[int(x)] = int(y)

    before = defaultdict(list)
    for i in range(1, 100):
        if i in go:
            continue
        for j in range(i + 1, min(101, i + 7)):
            before[go.get(j, j)].append(i)

    left = {100: 0}
    q = deque([100])
    while q:
        cur = q.popleft()
        for p in before[cur]:
            if p not in left:
                left[p] = left[cur] + 1
                q.append(p)
    print(left[1])


main()
