import sys
input = sys.stdin.readline

def walk(a, b):
    # a에서 b까지 주사위 횟수
    return (b - a) // 6

N, M = map(int, input().split())
portal = [tuple(map(int, input().split())) for _ in range(N + M)]

cost = {1: 0}
for _ in range(N + M):
    for here, c in list(cost.items()):
        for s, e in portal:
            if s > here:
                t = c + walk(here, s)
                if t < cost.get(e, 999):
                    cost[e] = t

print(min(c + walk(p, 100) for p, c in cost.items()))
