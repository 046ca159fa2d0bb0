from collections import deque

N, M = map(int, input().split())
ladder = [list(map(int, input().split())) for _ in range(N)]
snake = [list(map(int, input().split())) for _ in range(N)]
dice = [1, 2, 3, 4, 5, 6]
ans = 0

def where(p):
    for l in ladder:
        if p == l[0]:
            return l[1]
    for s in snake:
        if p == s[0]:
            return s[1]
    return p

q = deque()
q.append((1, 1, [1]))
while q:
    pos, num, route = q.popleft()
    if pos == 100:
        ans = num
        # print(route)
        break
    for d in dice:
        if pos + d <= 100:
            npos = where(pos + d)
            if npos not in route:
                q.append((npos, num + 1, route + [npos]))
print(ans)
