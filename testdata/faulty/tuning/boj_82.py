import sys
from collections import deque

def BFS():
	Q = deque([1])
	check[1] = 1
	while Q:
		v = Q.popleft()
		if v == 100:
			print(check[v]-1)
			sys.exit(0)
		for w in (v+1, v+2, v+3, v+4, v+5, v+6):
			kind = graph[w][0]
			to = graph[w][1]
			if kind == 'L':   # 사다리
				if not check[to]:
					check[to] = check[v] + 1
					Q.append(to)
			elif kind == 'S':   # 뱀
				check[to] = check[v] + 1
				Q.append(to)
			else:
				if not check[w]:
					check[w] = check[v] + 1
					Q.append(w)

N, M = map(int, sys.stdin.readline().split())
graph = [['.', 0] for _ in range(101)]
check = [0] * 101
res = []
for _ in range(N):
	s, e = map(int, sys.stdin.readline().split())
	graph[s] = ['L', e]
for _ in range(M):
	s, e = map(int, sys.stdin.readline().split())
	graph[s] = ['S', e]
'''
for i in range(10):
	print(graph[i*10+1:i*10+11])
'''
BFS()
