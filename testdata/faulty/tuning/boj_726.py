N, M = map(int, input().split())

# 10x10 게임판
graph = [[None] * 10 for _ in range(11)]
times = [[-1] * 10 for _ in range(10)]

for _ in range(N + M):
    x, y = map(int, input().split())
    graph[x // 10][x % 10 - 1] = ((y - 1) // 10, (y - 1) % 10)

times[0][0] = 0
for t in range(100):
    for r in range(10):
        for c in range(10):
            if times[r][c] != t:
                continue
            nr, nc = r, c
            for _ in range(6):
                nc += 1
                if nc == 10:  # 다음 줄로
                    nr += 1
                    nc = 0
                if nr == 10:
                    break
                tr, tc = graph[nr][nc] or (nr, nc)
                if times[tr][tc] == -1:
                    times[tr][tc] = t + 1

print(times[9][9])
