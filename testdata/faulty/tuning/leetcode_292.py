import heapq


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        self.n = len(board)
        self.goal = self.n ** 2
        g_score = {1: 0}
        open_list = [(self.heuristic(1), 1)]

        while open_list:
            _, square = heapq.heappop(open_list)
            if square == self.goal:
                return g_score[square]
            for neighbor in self.neighbors(board, square):
                tentative = g_score[square] + 1
                if neighbor not in g_score or tentative < g_score[neighbor]:
                    g_score[neighbor] = tentative
                    heapq.heappush(open_list, (tentative + self.heuristic(neighbor), neighbor))
        return -1

    def heuristic(self, square: int) -> int:
        return (self.goal - square + 5) // 6

    def neighbors(self, board, square):
        for label in range(square + 1, min(square + 6, self.goal) + 1):
            row = (label - 1) // self.n
            col = (label - 1) % self.n
            if row % 2 != 0:
                col = self.n - col - 1
            value = board[self.n - row - 1][col]
            yield label if value == -1 else value
