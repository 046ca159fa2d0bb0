class Solution:
    def getRC(self, num, n):
        row = n - 1 - (num - 1) // n
        col = (num - 1) % n
        if (n - row) % 2 == 0:
            col = n - 1 - col
        return row, col

    def snakesAndLadders(self, board):
        n = len(board)
        level = [1]
        moves = 0
        # O(1) extra space for visited
        board[n - 1][0] = 0
        while level:
            moves += 1
            nxtLevel = []
            for cur in level:
                for num in range(cur + 1, min(cur + 7, n * n + 1)):
                    r, c = self.getRC(num, n)
                    if board[r][c] > 0:
                        num = board[r][c]
                        r, c = self.getRC(num, n)
                    if num == n * n:
                        return moves
                    if board[r][c] != 0:
                        board[r][c] = 0
                        nxtLevel.append(num)
            level = nxtLevel
        return -1
