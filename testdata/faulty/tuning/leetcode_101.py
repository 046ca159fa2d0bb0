from collections import deque

class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        size = len(board)

        def getPos(num):
            r, c = divmod(num - 1, size)
            if r % 2 == 1:
                c = size - 1 - c
            return size - 1 - r, c

        q = deque([(1, 0)])
        seen = set([1])
        while q:
            num, moves = q.popleft()
            if num == size * size:
                return moves
            for step in range(1, 6):
                nxt = num + step
                if nxt > size * size:
                    break
                if nxt in seen:
                    continue
                r, c = getPos(nxt)
                if board[r][c] != -1:
                    nxt = board[r][c]
                if nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt, moves + 1))
        return -1
