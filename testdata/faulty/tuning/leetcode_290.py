class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        graph = defaultdict(set)
        for u in range(1, n * n):
            for v in range(u + 1, min(u + 6, n * n) + 1):
                row, col = divmod(v - 1, n)
                jump = board[~row][~col if row & 1 else col]
                graph[u].add(v if jump == -1 else jump)

        # bidirectional search, always grow the smaller side
        front, back = {1}, {n * n}
        seen_front, seen_back = {1}, {n * n}
        turns = 0
        while front and back:
            if len(front) > len(back):
                front, back = back, front
                seen_front, seen_back = seen_back, seen_front
            turns += 1
            layer = set()
            for u in front:
                for v in graph[u]:
                    if v in back:
                        return turns
                    if v not in seen_front:
                        seen_front.add(v)
                        layer.add(v)
            front = layer
        return -1
