class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        size = len(board)
        where = {}
        number = size * size
        leftToRight = True
        for i in range(size):
            cols = range(size) if leftToRight else reversed(range(size))
            for j in cols:
                where[number] = (i, j)
                number -= 1
            leftToRight = not leftToRight

        # BFS
        queue = [1]
        visited = [False] * (size * size + 1)
        visited[1] = True
        count = 0
        while len(queue) > 0:
            count = count + 1
            for k in range(len(queue)):
                square = queue.pop(0)
                for dice in range(1, 7):
                    if square + dice in where:
                        i, j = where[square + dice]
                        if board[i][j] == -1:
                            dest = square + dice
                        else:
                            dest = board[i][j]
                        if dest == size * size:
                            return count
                        if visited[dest] == False:
                            visited[dest] = True
                            queue.append(dest)
        return count
