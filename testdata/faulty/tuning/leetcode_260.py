class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        size = len(board)
        strip = []
        for idx, row in enumerate(board):
            if idx % 2 == 0:
                strip = row[::-1] + strip
            else:
                strip = row + strip
        strip = [None] + strip
        goal = size * size

        def moves(sq):
            return {
                t if strip[t] == -1 else strip[t]
                for t in range(sq + 1, min(sq + 6, goal) + 1)
            }

        history = []
        reach = frozenset([1])
        while reach not in history:
            if goal in reach:
                return len(history)
            history.append(reach)
            reach = reach.union(*map(moves, reach))
        # print(history)
        return -1
