class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)

        def to_cell(num):
            a, b = divmod(num - 1, n)
            return n - 1 - a, (n - 1 - b if a % 2 else b)

        def to_num(row, col):
            a = n - 1 - row
            return a * n + (n - col if a % 2 else col + 1)

        queue = [(n - 1, 0, 0)]
        visited = set([(n - 1, 0)])
        while queue:
            row, col, moves = queue.pop(0)
            if (row, col) == (0, 0):
                return moves
            for die in range(1, 7):
                num = to_num(row, col) + die
                if num > n * n:
                    break
                r, c = to_cell(num)
                if board[r][c] != -1:
                    r, c = to_cell(board[r][c])
                if (r, c) not in visited:
                    visited.add((r, c))
                    queue.append((r, c, moves + 1))
        return -1
