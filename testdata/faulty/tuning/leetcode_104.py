class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        finish = n ** 2
        portal = {}
        for r in range(n):
            for c in range(n):
                if board[r][c] > 0:
                    level = n - 1 - r
                    label = level * n + (n - c if level % 2 else c + 1)
                    portal[label] = board[r][c]

        def land(square):
            while square in portal:
                square = portal[square]
            return square

        # all the squares I could be on after `turn` turns
        possible = {1}
        for turn in range(1, finish + 1):
            possible = {
                land(s + die)
                for s in possible
                for die in (1, 2, 3, 4, 5, 6)
                if s + die <= finish
            }
            if finish in possible:
                return turn
        return -1
