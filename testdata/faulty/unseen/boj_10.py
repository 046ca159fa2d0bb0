import sys
sys.setrecursionlimit(10**6)

N, M = map(int, sys.stdin.readline().split())
ladder = dict(map(int, sys.stdin.readline().split()) for _ in range(N))
snake = dict(map(int, sys.stdin.readline().split()) for _ in range(M))
memo = [-1] * 101

# x번 칸에서 100번 칸까지 굴리는 횟수
def f(x):
    if x == 100:
        return 0
    if memo[x] != -1:
        return memo[x]
    memo[x] = 987654321
    res = 987654321
    for nx in range(x + 1, x + 7):
        if nx > 100:
            continue
        if nx in ladder:
            nx = ladder[nx]
        elif nx in snake:
            nx = snake[nx]
        res = min(res, f(nx) + 1)
    memo[x] = res
    return res

print(f(1))
