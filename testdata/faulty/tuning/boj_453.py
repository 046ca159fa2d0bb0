import sys
sys.setrecursionlimit(10**6)

def go(pos, cnt):
    global ans
    if pos == 100:
        if cnt < ans:
            ans = cnt
        return
    if cnt >= ans:   # 가지치기
        return
    if check[pos] == 1:
        return
    check[pos] = 1
    cand = []
    for i in range(1, 7):
        if pos + i <= 100:
            cand.append(pan[pos + i])
    cand.sort(reverse=True)  # 멀리 가는것부터
    for c in cand:
        go(c, cnt + 1)

a = sys.stdin.readline().split()
n = int(a[0])
m = int(a[1])
pan = [i for i in range(101)]
check = [0 for i in range(101)]
for i in range(n + m):
    a = sys.stdin.readline().split()
    pan[int(a[0])] = int(a[1])
ans = 100
go(1, 0)
print(ans)
