from sys import stdin
from queue import Queue

a, b = [int(t) for t in stdin.readline().split()]
pan = [0] * 101
gil = [0] * 101
for k in range(a + b):
	s, e = [int(t) for t in stdin.readline().split()]
	pan[s] = e

que = Queue()
que.put(1)
gil[1] = 1
while not que.empty():
	mal = que.get()
	for nun in range(1, 7):
		kan = mal + nun
		if kan > 101: continue
		if pan[kan]: kan = pan[kan]
		if gil[kan]: continue
		gil[kan] = gil[mal] + 1
		que.put(kan)
print(gil[100])
