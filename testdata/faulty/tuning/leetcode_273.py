class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        total = n ** 2

        def getCell(x):
            row = n - 1 - (x - 1) // n
            col = (x - 1) % n
            if (n - 1 - row) % 2 == 1:
                col = n - 1 - col
            return board[row][col]

        me = 1
        turns = 0
        been = [1]
        while me != total:
            choices = []
            for x in range(me + 1, min(me + 7, total + 1)):
                if getCell(x) == -1:
                    choices.append(x)
                else:
                    choices.append(getCell(x))
            choices = [c for c in choices if c not in been]
            if len(choices) == 0:
                return -1
            me = max(choices)
            been.append(me)
            turns += 1
            # print("now at", me)
        return turns
