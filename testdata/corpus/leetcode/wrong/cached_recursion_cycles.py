# bug: The cached recursion follows snakes back to squares it is still working on, and overflows the stack.
# true: crash unreachable queues-again:16
# line: 13 16
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        @cache
        def solve(s):
            if s == n * n:
                return 0
            best = math.inf
            for t in range(s + 1, min(s + 6, n * n) + 1):
                r, c = divmod(t - 1, n)
                v = board[~r][~c if r % 2 else c]
                best = min(best, 1 + solve(t if v == -1 else v))
            return best

        ans = solve(1)
        return -1 if ans == math.inf else ans
