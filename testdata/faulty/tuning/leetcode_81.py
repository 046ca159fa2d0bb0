class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        self.size = len(board)
        self.goal = self.size ** 2
        self.memo = {}
        self.path = set()
        res = self.solve(board, 1)
        if res == math.inf:
            return -1
        return res

    def valueAt(self, board, num):
        q, rem = divmod(num - 1, self.size)
        if q % 2:
            return board[~q][~rem]
        return board[~q][rem]

    def solve(self, board, num):
        if num == self.goal:
            return 0
        if num in self.memo:
            return self.memo[num]
        if num in self.path:
            return math.inf

        self.path.add(num)
        best = math.inf
        for dice in range(1, 7):
            if num + dice > self.goal:
                break
            val = self.valueAt(board, num + dice)
            if val != -1:
                best = min(best, 1 + self.solve(board, val))
            else:
                best = min(best, 1 + self.solve(board, num + dice))
        self.path.remove(num)

        self.memo[num] = best
        return best
