from collections import deque
from typing import List

class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        target = n * n

        def getCell(num):
            r = n - 1 - (num - 1) // n
            c = (num - 1) % n
            if r % 2 == 0:
                c = n - 1 - c
            # print(num, r, c)
            return board[r][c]

        q = deque([1])
        seen = set([1])
        moves = 0
        found = False
        while q:
            moves += 1
            for _ in range(len(q)):
                curr = q.popleft()
                for nxt in range(curr + 1, min(curr + 6, target) + 1):
                    if nxt == target:
                        return moves
                    val = getCell(nxt)
                    if val != -1:
                        if val not in seen:
                            seen.add(val)
                            q.append(val)
                    else:
                        if nxt not in seen:
                            seen.add(nxt)
                            q.append(nxt)
        return -1
