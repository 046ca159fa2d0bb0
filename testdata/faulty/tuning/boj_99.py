import heapq

사다리수, 뱀수 = map(int, input().split())
판 = list(range(101))
for _ in range(사다리수 + 뱀수):
    출발, 도착 = map(int, input().split())
    판[출발] = 도착

방문 = {1}
힙 = [(-1, 0)]

while 힙:
    위치, 횟수 = heapq.heappop(힙)
    위치 = -위치
    if 위치 == 100:
        print(횟수)
        break
    for 눈 in range(1, 7):
        if 위치 + 눈 > 100:
            break
        다음 = 판[위치 + 눈]
        if 다음 not in 방문:
            방문.add(다음)
            heapq.heappush(힙, (-다음, 횟수 + 1))
