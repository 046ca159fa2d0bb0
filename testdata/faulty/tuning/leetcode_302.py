class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        cells = [c for i, row in enumerate(board[::-1]) for c in (row[::-1] if i % 2 else row)]
        def sweep(old, left):
            new = [999] * (n * n - 1) + old[-1:]
            for i in range(n * n):
                for j in range(i + 1, min(i + 7, n * n)):
                    if cells[j] == -1:
                        new[j] = min(new[j], old[i] + 1)
                    else:
                        new[cells[j] - 1] = min(new[cells[j] - 1], old[i] + 1)
            return sweep(new, left - 1) if left else new
        best = sweep([0] + [999] * (n * n - 1), 5)[-1]
        return -1 if best == 999 else best
