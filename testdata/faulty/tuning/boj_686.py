import sys
sys.setrecursionlimit(10**6)

def dfs(pos, cnt):
    if pos > 100:
        return
    pos = event.get(pos, pos)
    if cnt > record[pos]:
        return
    record[pos] = cnt
    for dice in range(1, 7):
        dfs(pos + dice, cnt + 1)


N, M = map(int, sys.stdin.readline().split())
event = dict(tuple(map(int, sys.stdin.readline().split())) for _ in range(N + M))
record = [100] * 101   # 칸별 최소 기록
dfs(1, 0)
print(record[-1])
