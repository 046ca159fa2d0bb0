class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)
        rolls, todo = {1: 0}, [1]
        for at in todo:
            print at
            for to in xrange(at + 1, min(at + 6, n * n) + 1):
                up, across = (to - 1) / n, (to - 1) % n
                cell = board[n - 1 - up][n - 1 - across if up % 2 else across]
                end = to if cell == -1 else cell
                if end not in rolls:
                    rolls[end] = rolls[at] + 1
                    todo.append(end)
        return rolls.get(n * n, -1)
