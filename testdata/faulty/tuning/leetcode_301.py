class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        cells = [c for i, row in enumerate(board[::-1]) for c in (row[::-1] if i % 2 else row)]
        best = [0] + [999] * (n * n - 1)
        def sweep(left):
            for i, rolls in enumerate(tuple(best)):
                for j in range(i + 1, min(i + 7, n * n)):
                    if cells[j] == -1:
                        best[j] = min(best[j], rolls + 1)
                    else:
                        best[cells[j] - 1] = min(best[cells[j] - 1], rolls + 1)
            return sweep(left - 1) if left else best[-1]
        fewest = sweep(5)
        return -1 if fewest == 999 else fewest
