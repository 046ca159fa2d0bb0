N, M = map(int, input().split())

L = []
S = []
for i in range(N):
    L.append(list(map(int, input().split())))
for i in range(M):
    S.append(list(map(int, input().split())))

T = 17
# can[t][i] = t번 굴려서 i칸에 있을 수 있는가
can = [[0] * 101 for _ in range(T + 1)]
can[0][1] = 1

for t in range(1, T + 1):
    for i in range(2, 101):
        if sum(can[t - 1][max(i - 6, 1):i]) > 0:
            can[t][i] = 1
    for a, b in L + S:
        if can[t][a] == 1:
            can[t][a] = 0
            can[t][b] = 1

result = T
for t in range(T + 1):
    if can[t][100] == 1:
        result = t
        break
print(result)
