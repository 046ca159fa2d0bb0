class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        N = len(board)
        portals = {}
        label = 0
        for r in range(N - 1, -1, -1):
            row = board[r] if r % 2 == 1 else board[r][::-1]
            for x in row:
                label += 1
                if x != -1:
                    portals[label] = x

        reach = {1}
        for turn in range(1, N + 1):
            reach = {
                portals.get(p + d, p + d)
                for p in reach
                for d in range(1, 7)
                if p + d <= label
            }
            if label in reach:
                return turn
        return -1
