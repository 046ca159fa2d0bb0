import heapq

class Solution:
    def stepForward(self, r, c, n):
        if (n - 1 - r) % 2 == 0:
            if c == n - 1:
                return r - 1, c
            return r, c + 1
        if c == 0:
            return r - 1, c
        return r, c - 1

    def locate(self, label, n):
        up = (label - 1) // n
        c = (label - 1) % n
        if up % 2 == 1:
            c = n - 1 - c
        return n - 1 - up, c

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        goal = (0, 0)
        cost = [[10**9] * n for _ in range(n)]
        cost[n - 1][0] = 0
        heap = [(0, n - 1, 0)]

        while heap:
            moves, r, c = heapq.heappop(heap)
            if (r, c) == goal:
                return moves
            if moves > cost[r][c]:
                continue
            for _ in range(6):
                r, c = self.stepForward(r, c, n)
                if r < 0:
                    break
                nr, nc = r, c
                if board[r][c] != -1:
                    nr, nc = self.locate(board[r][c], n)
                if moves + 1 < cost[nr][nc]:
                    cost[nr][nc] = moves + 1
                    heapq.heappush(heap, (moves + 1, nr, nc))
        return -1
