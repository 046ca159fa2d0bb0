class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(board[::-1]):
            cells += row if i % 2 == 0 else row[::-1]

        memo = {}
        path = set()

        def dfs(pos):
            if pos == n * n:
                return 0
            if pos in memo:
                return memo[pos]
            if pos in path:
                return float('inf')
            path.add(pos)
            best = float('inf')
            for nxt in range(pos + 1, min(pos + 6, n * n) + 1):
                if cells[nxt] != -1:
                    nxt = cells[nxt]
                best = min(best, 1 + dfs(nxt))
            path.remove(pos)
            memo[pos] = best
            return best

        ans = dfs(1)
        return ans if ans != float('inf') else -1
