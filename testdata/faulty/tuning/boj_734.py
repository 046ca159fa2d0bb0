import heapq as hq

# A* 연습
def h(p):
    return (100 - p + 5) // 6

def astar(tele):
    open_list = [(h(1), 0, 1)]
    closed = set()
    while open_list:
        f, g, p = hq.heappop(open_list)
        if p == 100: return g
        if p in closed: continue
        closed.add(p)
        for q in tele[p+1:p+7]:
            hq.heappush(open_list, (g + 1 + h(q), g + 1, q))

L, S = map(int, input().split())
tele = list(range(101))
for _ in range(L + S):
    s, e = map(int, input().split())
    tele[s] = e
print(astar(tele))
