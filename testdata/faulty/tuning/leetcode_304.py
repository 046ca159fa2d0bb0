class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        size = len(board)
        shortcuts = {}
        label = 1
        for i, row in enumerate(reversed(board)):
            for val in (reversed(row) if i & 1 else row):
                if val != -1:
                    shortcuts[label] = val
                label += 1

        self.res = math.inf

        def backtrack(path):
            if len(path) - 1 >= self.res:
                return
            if path[-1] == size ** 2:
                self.res = len(path) - 1
                return
            for roll in range(6, 0, -1):
                spot = path[-1] + roll
                spot = shortcuts.get(spot, spot)
                if spot <= size ** 2 and spot not in path:
                    path.append(spot)   # choose
                    backtrack(path)     # explore
                    path.pop()          # un-choose

        backtrack([1])
        return -1 if self.res == math.inf else self.res
