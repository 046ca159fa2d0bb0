def dfs(x, depth):
    global answer
    if depth >= answer:
        return
    if x == 100:
        answer = depth
        return
    for dice in (6, 5, 4, 3, 2, 1):
        if x + dice <= 100:
            nx = game[x + dice]
            if not used[nx]:
                used[nx] = True
                dfs(nx, depth + 1)
                used[nx] = False


L, S = map(int, input().split())
game = [i for i in range(101)]
for _ in range(L + S):
    p, q = map(int, input().split())
    game[p] = q

used = [False for _ in range(101)]
used[1] = True
answer = 100
dfs(1, 0)
print(answer)
