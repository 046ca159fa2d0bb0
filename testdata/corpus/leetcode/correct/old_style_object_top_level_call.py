class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)
        need = {1: 0}
        bfs = [1]
        for x in bfs:
            for i in range(x + 1, min(x + 6, n * n) + 1):
                a, b = (i - 1) // n, (i - 1) % n
                nxt = board[~a][b if a % 2 == 0 else ~b]
                if nxt > 0:
                    i = nxt
                if i not in need:
                    need[i] = need[x] + 1
                    bfs.append(i)
        return need.get(n * n, -1)


print(Solution().snakesAndLadders([[-1, -1], [-1, 3]]))
