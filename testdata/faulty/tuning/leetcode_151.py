import math

class Solution:
    def flatten(self, board):
        out = [None]
        for i, row in enumerate(reversed(board)):
            out.extend(reversed(row) if i % 2 else row)
        return out

    def snakesAndLadders(self, board):
        arr = self.flatten(board)
        top = len(arr) - 1
        left = [math.inf] * (top + 1)  # rolls left from each square
        left[top] = 0

        changed = True
        while changed:
            for sq in range(top - 1, 0, -1):
                old = left[sq]
                for t in range(sq + 1, min(top, sq + 6) + 1):
                    dest = arr[t] if arr[t] != -1 else t
                    left[sq] = min(left[sq], left[dest] + 1)
                changed = left[sq] != old

        if left[1] == math.inf:
            return -1
        return left[1]
