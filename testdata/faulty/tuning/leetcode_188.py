class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)
        line = [None]
        for r in range(n - 1, -1, -1):
            if r % 2 == 0:
                line += board[r]
            else:
                line += board[r][::-1]
        # print(line)

        end = n * n
        steps = [end + 5] * (end + 1)
        steps[1] = 0
        i = 1
        while i < end:
            back = i + 1
            for j in range(i + 1, min(i + 6, end) + 1):
                t = j if line[j] == -1 else line[j]
                if steps[i] + 1 < steps[t]:
                    steps[t] = steps[i] + 1
                    back = min(back, t)  # rewind after a snake
            i = back
        return steps[end] if steps[end] <= end else -1
