import collections, sys

data = list(map(int, sys.stdin.read().split()))
L, S = data[0], data[1]
arr = [0] * 101
for k in range(L + S):
	arr[data[2 + 2*k]] = data[3 + 2*k]

step = [0] * 101
used = [False] * 101
dq = collections.deque()
dq.append(1)

while dq:
	v = dq.popleft()
	if used[v]: continue
	used[v] = True   # 방문처리
	if v == 100: break
	for w in (v+1, v+2, v+3, v+4, v+5, v+6):
		if w > 100: continue
		w = arr[w] or w
		if not used[w]:
			step[w] = step[v] + 1
			dq.append(w)

print(step[100])
