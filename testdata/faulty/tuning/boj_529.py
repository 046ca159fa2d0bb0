# 뒤에서부터 채우기
# left[i] : i에서 100까지 남은 횟수
N,M = map(int,input().split())
info = [list(map(int,input().split())) for _ in range(N+M)]
info.sort(reverse=True)

def find(num):
    for s,e in info:
        if s == num:
            return e
    return -1

left = [0 for _ in range(101)]

def fill():
    for i in range(99,0,-1):
        e = find(i)
        if e != -1:
            left[i] = left[e]
        else:
            left[i] = min(left[i+1:i+7]) + 1

fill()
fill() # 한번 더 갱신
print(left[1])
