class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        N = len(board)
        line = [0]
        for i, row in enumerate(board[::-1]):
            line += row if i % 2 == 0 else row[::-1]

        memo = {}

        def helper(sq):
            if sq == N * N:
                return 0
            if sq in memo:
                return memo[sq]
            memo[sq] = float('inf')
            res = float('inf')
            for nx in range(sq + 1, min(sq + 6, N * N) + 1):
                go = nx if line[nx] == -1 else line[nx]
                res = min(res, 1 + helper(go))
            memo[sq] = res
            return res

        # O(n^2) time, O(n^2) space
        ans = helper(1)
        return ans if ans != float('inf') else -1
