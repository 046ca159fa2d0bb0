class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        last = n ** 2
        line = []
        for k in range(n):
            row = board[n - k - 1]
            line.extend(reversed(row) if k & 1 else row)

        came_from = {}
        for sq, v in enumerate(line, 1):
            came_from[sq if v == -1 else v] = sq

        # go backwards from the finish
        layer, seen, turns = {last}, {last}, 0
        while layer:
            if 1 in layer:
                return turns
            prev = set()
            for sq in layer:
                if sq in came_from:
                    hit = came_from[sq]
                    prev.update(range(max(1, hit - 6), hit))
            layer = prev - seen
            seen |= layer
            turns += 1
        return -1
