class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        N = len(board)
        memo = {}
        path = set()

        def value(sq):
            q, r = divmod(sq - 1, N)
            if q & 1:
                r = N - 1 - r
            return board[N - 1 - q][r]

        def solve(sq):
            if sq == N * N:
                return 0
            if sq in memo:
                return memo[sq]
            if sq in path:
                return math.inf

            path.add(sq)
            best = math.inf
            for dice in range(1, 7):
                if sq + dice > N * N:
                    break
                v = value(sq + dice)
                if v != -1:
                    best = min(best, 1 + solve(v))
                else:
                    best = min(best, 1 + solve(sq + dice))
            path.remove(sq)
            memo[sq] = best
            return best

        ans = solve(1)
        if ans == math.inf:
            return -1
        return ans
