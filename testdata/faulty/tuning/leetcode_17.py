class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        size = len(board)
        cells = {}
        num = 1
        cols = list(range(size))
        for r in reversed(range(size)):
            for c in cols:
                cells[num] = board[r][c]
                num += 1
            cols.reverse()

        goal = size ** 2
        dist = {1: 0}
        queue = [1]
        while queue:
            node = queue.pop()
            for roll in range(1, 7):
                to = node + roll
                if to > goal:
                    break
                if cells[to] > 0:
                    to = cells[to]
                if to not in dist:
                    dist[to] = dist[node] + 1
                    queue.append(to)
        return dist.get(goal, 0)
