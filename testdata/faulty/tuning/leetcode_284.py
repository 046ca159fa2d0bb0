class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        l = []
        flag = 0
        for i in range(len(board)-1,-1,-1):
            if flag == 0:
                l = l + board[i]
                flag = 1
            else:
                l = l + board[i][::-1]
                flag = 0
        #print(l)
        pos = 1
        count = 0
        been = []
        while pos != len(l):
            if pos in been:
                return -1
            been.append(pos)
            options = []
            for dice in [1,2,3,4,5,6]:
                if pos+dice <= len(l):
                    if l[pos+dice-1] == -1:
                        options.append(pos+dice)
                    else:
                        options.append(l[pos+dice-1])
            pos = max(options)
            count = count + 1
        return count
