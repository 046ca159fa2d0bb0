import heapq

class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        goal = n * n

        def land(s: int) -> int:
            r, c = divmod(s - 1, n)
            v = board[~r][~c if r % 2 else c]
            return s if v == -1 else v

        def h(s: int) -> int:
            return (goal - s + 5) // 6

        cost = {1: 0}
        open_list = [(h(1), 0, 1)]
        while open_list:
            f, g, s = heapq.heappop(open_list)
            if s == goal:
                return g
            if g > cost[s]:
                continue
            for t in map(land, range(s + 1, min(s + 6, goal) + 1)):
                if t not in cost or g + 1 < cost[t]:
                    cost[t] = g + 1
                    heapq.heappush(open_list, (g + 1 + h(t), g + 1, t))
        return -1
