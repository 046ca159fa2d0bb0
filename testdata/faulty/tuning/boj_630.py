from collections import deque

def solution(sadari, baem):
    bangmun = [0 for _ in range(101)]
    queue = deque()
    queue.append([1, 0])
    while len(queue) > 0:
        wichi, hoesu = queue.popleft()
        for jusawi in [1, 2, 3, 4, 5, 6]:
            daum = wichi + jusawi
            if daum == 100:
                return hoesu + 1
            if bangmun[daum] == 0:
                bangmun[daum] = 1
                if daum in sadari.keys():
                    queue.append([sadari[daum], hoesu])
                    break
                elif daum in baem.keys():
                    queue.append([baem[daum], hoesu + 1])
                else:
                    queue.append([daum, hoesu + 1])

n, m = map(int, input().split())
sadari = dict()
baem = dict()
for i in range(n):
    p, q = map(int, input().split())
    sadari[p] = q
for i in range(m):
    p, q = map(int, input().split())
    baem[p] = q

print(solution(sadari, baem))
