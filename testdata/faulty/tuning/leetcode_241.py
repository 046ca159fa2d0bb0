import math


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        N = n ** 2

        def sigma(s):
            q, r = divmod(s - 1, n)
            v = board[-1 - q][-1 - r if q % 2 else r]
            return s if v < 0 else v

        # R_0 = {1},  R_{k+1} = union of Gamma(s) over s in R_k
        Gamma = {
            s: {sigma(t) for t in range(s + 1, s + 7) if t <= N}
            for s in range(1, N + 1)
        }
        K = math.ceil((N - 1) / 6)
        R = {1}
        for k in range(1, K + 1):
            R = set().union(*(Gamma[s] for s in R))
            if N in R:
                return k
        return -1
