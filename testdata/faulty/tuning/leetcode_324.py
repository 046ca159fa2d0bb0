class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        mp = {}
        num = 1
        l2r = True
        for row in board[::-1]:
            for x in (row if l2r else row[::-1]):
                mp[num] = num if x == -1 else x
                num += 1
            l2r = not l2r

        # same trick as word ladder
        begin, end = {1}, {n*n}
        seen = {1}
        steps = 0
        while begin and end:
            if len(begin) > len(end):
                begin, end = end, begin
            steps += 1
            tmp = set()
            for cur in begin:
                for d in range(1, 7):
                    if cur + d in mp:
                        nx = mp[cur + d]
                        if nx in end:
                            return steps
                        if nx not in seen:
                            seen.add(nx)
                            tmp.add(nx)
            begin = tmp
        return -1
