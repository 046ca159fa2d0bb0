# bug: It greedily takes the roll that ends farthest ahead, missing better routes and looping forever before six snakes in a row.
# true: misses-snake-ride never-ends too-high farthest-first wrong-step:17
n, m = map(int, input().split())
board = list(range(101))
for _ in range(n + m):
    x, y = map(int, input().split())
    board[x] = y

pos = 1
cnt = 0
while pos != 100:
    # 가장 멀리 가는 칸 선택
    best = 0
    for d in range(1, 7):
        if pos + d <= 100:
            best = max(best, board[pos + d])
    pos = best
    cnt += 1
print(cnt)
