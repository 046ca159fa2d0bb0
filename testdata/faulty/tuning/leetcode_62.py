from collections import deque
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        flat = []
        for i, row in enumerate(reversed(board)):
            flat.extend(row[::-1] if i % 2 else row)

        last = len(flat) - 1
        steps = {0: 0}
        q = deque([0])
        while q:
            at = q.popleft()
            for j in range(at + 1, min(at + 6, last) + 1):
                dest = j if flat[j] == -1 else flat[j]
                if dest not in steps:
                    steps[dest] = steps[at] + 1
                    q.append(dest)
        return steps.get(last, -1)
