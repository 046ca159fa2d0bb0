class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        flat = [x for i, row in enumerate(board[::-1]) for x in row[::(-1) ** i]]
        N = len(flat)
        go = {i: (x if x > 0 else i) for i, x in enumerate(flat, 1)}

        max_rolls = math.ceil((N - 1) / 6)
        reach = {1}
        for rolls in range(1, max_rolls + 1):
            reach = {go[s + d] for s in reach for d in range(1, 7) if s + d <= N}
            if N in reach:
                return rolls
        return -1
