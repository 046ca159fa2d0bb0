import math

class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        self.n = len(board)
        self.b = board
        self.memo = {}
        self.path = set()
        res = self.helper(1)
        return -1 if res == math.inf else res

    def look(self, x):
        q, rem = divmod(x - 1, self.n)
        if q % 2 == 0:
            return self.b[-1 - q][rem]
        return self.b[-1 - q][-1 - rem]

    def helper(self, x):
        if x == self.n * self.n:
            return 0
        if x in self.memo:
            return self.memo[x]
        if x in self.path:
            return math.inf
        self.path.add(x)
        ans = math.inf
        for i in range(1, 7):
            y = x + i
            if y <= self.n * self.n:
                if self.look(y) != -1:
                    y = self.look(y)
                ans = min(ans, 1 + self.helper(y))
        self.path.remove(x)
        self.memo[x] = ans
        return ans
