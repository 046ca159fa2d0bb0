def solve(graph):
    check = [0 for i in range(101)]
    queue = []
    queue.append((1, 0))
    check[1] = 1
    while len(queue) != 0:
        x, c = queue.pop()
        if x == 100:
            return c
        for i in [1, 2, 3, 4, 5, 6]:
            y = x + i
            y = graph.get(y, y)
            if check[y] == 0 and y <= 100:
                check[y] = 1
                queue.append((y, c + 1))


a = input().split()
graph = dict()
for i in range(int(a[0]) + int(a[1])):
    b = input().split()
    graph[int(b[0])] = int(b[1])
print(solve(graph))
