class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        line = [-1]
        for i, row in enumerate(board[::-1]):
            line += row[::-1] if i % 2 else row
        end = len(line) - 1

        need = {1: 0}
        bfs = [1]
        for x in bfs:
            for y in range(x + 1, min(x + 7, end + 1)):
                taken = set()
                while line[y] != -1 and y not in taken:
                    taken.add(y)
                    y = line[y]
                if y not in need:
                    need[y] = need[x] + 1
                    bfs.append(y)
        return need.get(end, -1)
