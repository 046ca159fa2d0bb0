class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        lst = []
        flip = False
        for row in board[::-1]:
            if flip:
                lst = lst + row[::-1]
            else:
                lst = lst + row
            flip = not flip

        me = 1
        count = 0
        been = [1]
        while me != len(lst):
            choices = []
            for dice in range(1, 7):
                new = me + dice
                if new <= len(lst):
                    if lst[new - 1] != -1:
                        new = lst[new - 1]
                    if new not in been:
                        choices.append(new)
            if len(choices) == 0:
                return -1
            me = max(choices)
            been.append(me)
            count = count + 1
        return count
