class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        lst = []
        count = 0
        while len(board) > 0:
            temp = board.pop()
            if count % 2 == 1:
                temp.reverse()
            lst = lst + temp
            count = count + 1

        me = 1
        ans = 0
        been = []
        while me != len(lst):
            if me in been:
                return -1
            been.append(me)
            options = []
            for i in range(1, 7):
                if me + i <= len(lst):
                    if lst[me + i - 1] == -1:
                        options.append(me + i)
                    else:
                        options.append(lst[me + i - 1])
            # print(me, options)
            me = max(options)
            ans = ans + 1
        return ans
