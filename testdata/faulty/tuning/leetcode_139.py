class Solution:
    def snakesAndLadders(self, board):
        size = len(board)
        total = size * size

        # number the cells
        where = {}
        number = 1
        columns = list(range(size))
        for r in range(size - 1, -1, -1):
            for c in columns:
                where[number] = (r, c)
                number += 1
            columns.reverse()

        # keep every route in a list
        routes = [[1]]
        been_there = [1]
        while routes != []:
            route = routes.pop(0)
            last = route[-1]
            if last == total:
                return len(route) - 1
            for roll in range(1, 7):
                new_square = last + roll
                if new_square < total:
                    r, c = where[new_square]
                    if board[r][c] != -1:
                        new_square = board[r][c]
                    if new_square not in been_there:
                        been_there.append(new_square)
                        routes.append(route + [new_square])
        return -1
