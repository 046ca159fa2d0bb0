import sys
input = sys.stdin.readline

n, m = map(int, input().split())
up = {}
down = {}
for _ in range(n):
    x, y = map(int, input().split())
    up[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    down[u] = v


def candidates(pos):
    res = []
    for d in range(6, 0, -1):
        p = pos + d
        if p > 100:
            continue
        if p in up:
            res.append(up[p])
        elif p in down:
            res.append(down[p])
        else:
            # 일반 칸은 제일 먼 곳 하나면 충분
            res.append(p)
            break
    return res


turns = [[1]]
seen = {1}
while 100 not in turns[-1]:
    line = []
    for pos in turns[-1]:
        for p in candidates(pos):
            if p not in seen:
                seen.add(p)
                line.append(p)
    turns.append(line)
    # print(line)
print(len(turns) - 1)
