# 16928 뱀과 사다리 게임
from collections import deque

N, M = map(int, input().split())
사다리 = dict()
뱀 = dict()
for i in range(N):
    x, y = map(int, input().split())
    사다리[x] = y
for i in range(M):
    u, v = map(int, input().split())
    뱀[u] = v

횟수 = [0] * 101
방문 = [0] * 101
큐 = deque([1])
방문[1] = 1

while 큐:
    현재 = 큐.popleft()
    # 주사위 굴리기
    for 눈 in range(1, 7):
        다음 = 현재 + 눈
        if 다음 <= 100 and 방문[다음] == 0:
            방문[다음] = 1
            if 다음 in 사다리:
                횟수[사다리[다음]] = 횟수[현재] + 1
                방문[사다리[다음]] = 1
                큐.append(사다리[다음])
            elif 다음 in 뱀:
                횟수[뱀[다음]] = 횟수[현재] + 1
                방문[뱀[다음]] = 1
                큐.append(뱀[다음])
            else:
                횟수[다음] = 횟수[현재] + 1
                큐.append(다음)

print(횟수[100])
