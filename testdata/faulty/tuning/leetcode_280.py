class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        target = n * n

        def getVal(pos):
            r, c = divmod(pos - 1, n)
            if r % 2:
                c = n - 1 - c
            return board[n - 1 - r][c]

        memo = {}
        path = set()

        def dfs(pos):
            if pos == target:
                return 0
            if pos in memo:
                return memo[pos]
            if pos in path:
                return float('inf')
            path.add(pos)
            best = float('inf')
            for nxt in range(pos + 1, min(pos + 6, target) + 1):
                v = getVal(nxt)
                best = min(best, 1 + dfs(nxt if v == -1 else v))
            path.remove(pos)
            memo[pos] = best
            return best

        res = dfs(1)
        return res if res != float('inf') else -1
