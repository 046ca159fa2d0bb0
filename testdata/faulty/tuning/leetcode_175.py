import collections

class Solution:
    def snakesAndLadders(self, board) -> int:
        size = len(board)
        where = {}
        cols = list(range(size))
        idx = 1
        for row in reversed(range(size)):
            for col in cols:
                where[idx] = (row, col)
                idx += 1
            cols.reverse()

        dq = collections.deque()
        dq.append(1)
        depth = {1: 0}
        while len(dq) != 0:
            node = dq.pop()
            if node == size * size:
                return depth[node]
            for die in range(6):
                child = node + die + 1
                if child not in where:
                    continue
                i, j = where[child]
                child = max(child, board[i][j])
                if child not in depth:
                    depth[child] = depth[node] + 1
                    dq.append(child)
        return -1
