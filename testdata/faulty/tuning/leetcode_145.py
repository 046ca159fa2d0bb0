class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        goal = n * n
        memo = {}
        path = set()

        def cell(k):
            r, c = divmod(k - 1, n)
            if r & 1:
                c = ~c
            return board[~r][c]

        def go(k):
            if k == goal:
                return 0
            if k in memo:
                return memo[k]
            if k in path:
                return float('inf')
            path.add(k)
            best = float('inf')
            for nk in range(k + 1, min(k + 6, goal) + 1):
                v = cell(nk)
                best = min(best, 1 + go(nk if v == -1 else v))
            path.remove(k)
            memo[k] = best
            return best

        res = go(1)
        # print(memo)
        return res if res < float('inf') else -1
