class Solution:
    def printGrid(self, g):
        for r in g:
            print(r)

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        order = []
        cols = list(range(n))
        for r in reversed(range(n)):
            order += [(r, c) for c in cols]
            cols.reverse()

        # togo[k] -> moves still needed from kth cell
        togo = [999] * (n * n)
        togo[-1] = 0

        while True:
            before = togo[:]
            for k in range(n * n - 2, -1, -1):
                for m, (r, c) in enumerate(order[k + 1:k + 7], k + 1):
                    togo[k] = min(togo[k], togo[m] + 1)
                    if board[r][c] != -1:
                        togo[k] = min(togo[k], togo[board[r][c] - 1] + 1)
            if before == togo:
                break

        # self.printGrid(board)
        return togo[0]
