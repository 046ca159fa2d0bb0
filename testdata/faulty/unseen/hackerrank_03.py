# Enter your code here. Read input from STDIN. Print output to STDOUT
def make_graph(special):
    g = {}
    for i in range(1, 101):
        g[i] = []
        for j in range(i+1, i+7):
            if j in special:
                g[i].append(special[j])
            elif j <= 100:
                g[i].append(j)
    return g

def bfs_path(g, start, goal):
    queue = [[start]]
    explored = [start]
    while queue:
        path = queue.pop()
        for nb in g[path[-1]]:
            if nb == goal:
                return path + [nb]
            if nb not in explored:
                explored.append(nb)
                queue.append(path + [nb])
    return []

for _ in range(int(input())):
    special = {}
    L = int(input())
    for x in range(L):
        a, b = [int(z) for z in input().split()]
        special[a] = b
    S = int(input())
    for x in range(S):
        a, b = [int(z) for z in input().split()]
        special[a] = b
    p = bfs_path(make_graph(special), 1, 100)
    if len(p) == 0:
        print(-1)
    else:
        print(len(p))
