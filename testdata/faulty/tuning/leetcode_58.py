class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        size = len(board)
        end = size * size - 1

        def target(k):
            row, col = divmod(k, size)
            val = board[~row][~col if row % 2 else col]
            return k if val < 0 else val

        # togo[k] is the number of moves left from k
        togo = {end: 0}
        for moves in range(1, end + 1):
            found = [k for k in range(end) if k not in togo
                     and any(target(j) in togo for j in range(k + 1, min(k + 6, end) + 1))]
            if not found:
                break
            for k in found:
                togo[k] = moves
        return togo.get(0, -1)
