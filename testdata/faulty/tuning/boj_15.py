import sys
from collections import deque
read = sys.stdin.readline

N, M = map(int, read().split())
사다리 = dict(map(int, read().split()) for _ in range(N))
뱀 = dict(map(int, read().split()) for _ in range(M))
횟수 = [0] * 101
방문 = [False] * 101

큐 = deque([1])
방문[1] = True
while 큐:
	현재 = 큐.popleft()
	for 눈 in (1, 2, 3, 4, 5, 6):
		다음 = 현재 + 눈
		if not 방문[다음] and 다음 <= 100:
			if 다음 in 사다리: 다음 = 사다리[다음]
			elif 다음 in 뱀: 다음 = 뱀[다음]
			횟수[다음] = 횟수[현재] + 1
			if not 방문[다음]:
				방문[다음] = True
				큐.append(다음)
print(횟수[100])
