import sys

class Found(Exception): pass

data = [tuple(map(int, ln.split())) for ln in sys.stdin if ln.strip()]
(N, M), *body = data
up = dict(body[:N])
down = dict(body[N:N + N])

depth = [None] * 101
depth[1] = 0
q = [1]
try:
    while q:
        x = q.pop()
        for y in range(x + 1, x + 7):
            if y in up: y = up[y]
            elif y in down: y = down[y]
            if y == 100: raise Found(depth[x] + 1)
            if depth[y] is None:
                depth[y] = depth[x] + 1 ; q += [y]
except Found as e:
    print(e)
