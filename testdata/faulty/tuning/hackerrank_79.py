import heapq


class Graph:
    def __init__(self, size):
        self.size = size
        self.edges = {}
        for v in range(1, size + 1):
            self.edges[v] = [w for w in range(v + 1, v + 7) if w <= size]

    def add_jump(self, start, end):
        for back in range(1, 6):
            v = start - back
            if v < 1:
                break
            if start in self.edges[v]:
                self.edges[v].remove(start)
                self.edges[v].append(end)

    def show(self):
        for v in self.edges:
            print(v, '->', self.edges[v])

    def dijkstra(self, source):
        done = {}
        heap = [(0, source)]
        while heap:
            cost, v = heapq.heappop(heap)
            if v in done:
                continue
            done[v] = cost
            for w in self.edges[v]:
                if w not in done:
                    heapq.heappush(heap, (cost + 1, w))
        return done


for case in range(int(input())):
    g = Graph(100)
    for kind in ('ladders', 'snakes'):
        for _ in range(int(input())):
            s, e = [int(x) for x in input().split()]
            g.add_jump(s, e)
    #g.show()
    print(g.dijkstra(1).get(100, -1))
