import collections
class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        N = len(board)
        def rc(s):
            q, r = divmod(s-1, N)
            return ~q, (~r if q%2 else r)

        todo = collections.deque([(1,0)])
        while todo:
            s, k = todo.popleft()
            if s == N*N: return k
            r, c = rc(s)
            board[r][c] = 0   # O(1) extra space
            for t in range(s+1, min(s+6, N*N)+1):
                r, c = rc(t)
                val = board[r][c]
                if val == 0: continue
                board[r][c] = 0
                if val > 0:
                    todo.append((val, k+1))
                else:
                    todo.append((t, k+1))
        return -1
