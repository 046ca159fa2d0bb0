import sys
sys.setrecursionlimit(100000)

N,M = map(int,sys.stdin.readline().split())
l_start,l_end = [],[]
s_start,s_end = [],[]
for i in range(N):
    x,y = map(int,sys.stdin.readline().split())
    l_start.append(x)
    l_end.append(y)
for i in range(M):
    x,y = map(int,sys.stdin.readline().split())
    s_start.append(x)
    s_end.append(y)

visited = []
result = []

def dfs(loc,count):
    if loc == 100:
        result.append(count)
        return
    if loc > 100 or loc in visited:
        return
    visited.append(loc)
    # 사다리 먼저
    for k in range(6,0,-1):
        if loc+k in l_start:
            dfs(l_end[l_start.index(loc+k)],count+1)
    for k in range(6,0,-1):
        if loc+k not in l_start and loc+k not in s_start:
            dfs(loc+k,count+1)
    for k in range(6,0,-1):
        if loc+k in s_start:
            dfs(s_end[s_start.index(loc+k)],count+1)

dfs(1,0)
#print(result)
print(min(result))
