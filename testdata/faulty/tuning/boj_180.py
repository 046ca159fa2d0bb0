N, M = map(int, input().split())
pairs = [list(map(int, input().split())) for _ in range(N + M)]
starts = [p[0] for p in pairs]

# table[i] = i번 칸에서 차례를 마치는 최소 횟수
table = [200] * 101
table[1] = 0

for _ in range(M + 2):
    for i in range(2, 101):
        prev = table[i - 6:i]
        cost = min(prev, default=200) + 1
        if i in starts:
            j = pairs[starts.index(i)][1]
        else:
            j = i
        if cost < table[j]:
            table[j] = cost

print(table[-1])
