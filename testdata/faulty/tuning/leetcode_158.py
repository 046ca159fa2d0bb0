from typing import List


class Solution:
    # bidirectional search, same trick as word ladder
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        N = n * n
        dest = {}
        label = 1
        for i in range(n):
            cols = range(n) if i % 2 == 0 else range(n - 1, -1, -1)
            for j in cols:
                v = board[n - 1 - i][j]
                dest[label] = label if v == -1 else v
                label += 1

        def ahead(x):
            return {dest[y] for y in range(x + 1, x + 7) if y <= N}

        def behind(x):
            return {dest[y] for y in range(x - 6, x) if y >= 1}

        head, tail = {1}, {N}
        seenH, seenT = {1}, {N}
        steps = 0
        while head and tail:
            steps += 1
            if len(head) <= len(tail):
                head = {y for x in head for y in ahead(x)} - seenH
                seenH |= head
            else:
                tail = {y for x in tail for y in behind(x)} - seenT
                seenT |= tail
            if head & tail:
                return steps
        return -1
