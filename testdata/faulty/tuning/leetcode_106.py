class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        size = len(board)
        goal = size ** 2

        def peek(label):
            quot, rem = divmod(label - 1, size)
            return board[~quot][~rem if quot & 1 else rem]

        moves = {1: 0}
        todo = [1]
        res = -1
        while todo:
            label = todo.pop(0)
            if label == goal:
                return moves[label]
            for nei in range(label + 1, min(goal, label + 6) + 1):
                while peek(nei) not in (-1, nei):
                    nei = peek(nei)
                # print label, nei
                if nei not in moves:
                    moves[nei] = moves[label] + 1
                    todo.append(nei)
        return res
