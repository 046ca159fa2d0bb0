import sys
sys.setrecursionlimit(10**6)

def solve(x):
    if x == 100:
        return 0
    if x in memo:
        return memo[x]
    memo[x] = float('inf')
    res = []
    for dice in (1, 2, 3, 4, 5, 6):
        nx = x + dice
        if nx > 100: break
        if nx in sadari: nx = sadari[nx]
        elif nx in baem: nx = baem[nx]
        res.append(solve(nx))
    memo[x] = min(res) + 1
    return memo[x]

N, M = map(int, input().split())
sadari = dict(tuple(map(int, input().split())) for _ in range(N))
baem = dict(tuple(map(int, input().split())) for _ in range(M))
memo = {}
print(solve(1))
