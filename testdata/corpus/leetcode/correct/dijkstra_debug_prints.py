class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [0] + list(chain.from_iterable(
            row[::-1] if i & 1 else row for i, row in enumerate(reversed(board))))
        print(cells)
        goal = len(cells) - 1
        best = defaultdict(lambda: inf, {1: 0})
        heap = [(0, 1)]
        while heap:
            d, u = heapq.heappop(heap)
            print("at", u, "after", d)
            if u == goal:
                return d
            for v in range(u + 1, min(u + 6, goal) + 1):
                w = v if cells[v] == -1 else cells[v]
                if d + 1 < best[w]:
                    best[w] = d + 1
                    heappush(heap, (d + 1, w))
        return -1
