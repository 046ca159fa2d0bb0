import collections

class Solution:
    def getValue(self, board, square):
        n = len(board)
        row, col = divmod(square - 1, n)
        if row % 2 == 1:
            col = n - 1 - col
        return board[n - 1 - row][col]

    def nextSquares(self, board, square):
        res = []
        for s in range(square + 1, square + 7):
            if s <= len(board) ** 2:
                v = self.getValue(board, s)
                res.append(s if v == -1 else v)
        return res

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        goal = len(board) ** 2
        explored = set()
        routes = collections.deque()
        routes.append([1])

        while len(routes) > 0:
            route = routes.popleft()
            tip = route[-1]
            explored.add(tip)
            for s in self.nextSquares(board, tip):
                if s in explored:
                    continue
                new_route = list(route)
                new_route.append(s)
                if s == goal:
                    # print(new_route)
                    return len(new_route) - 1
                routes.append(new_route)
        return -1
