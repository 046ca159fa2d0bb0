class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [None]
        for r in range(n - 1, -1, -1):
            cells += board[r] if r % 2 == 0 else board[r][::-1]

        # build graph, then dijkstra. O(n^2 log n)
        g = defaultdict(set)
        for u in range(1, n * n):
            for v in range(u + 1, min(u + 6, n * n) + 1):
                g[u].add(v if cells[v] == -1 else cells[v])

        done = {}
        heap = [(0, 1)]
        while heap:
            cost, u = heappop(heap)
            if u in done:
                continue
            done[u] = cost
            for v in g[u]:
                heappush(heap, (cost + 1, v))
        return done.get(n * n, -1)
