class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        arr = [None]
        flip = False
        for row in board[::-1]:
            arr += row[::-1] if flip else row
            flip = not flip
        end = len(arr) - 1

        def follow(p):
            hops = set()
            while arr[p] != -1 and p not in hops:
                hops.add(p)
                p = arr[p]
            return p

        moves = [999] * (end + 1)
        moves[1] = 0
        i = 1
        while i < end:
            resume = i + 1
            for j in range(i + 1, min(end, i + 6) + 1):
                k = follow(j)
                if moves[i] + 1 < moves[k]:
                    moves[k] = moves[i] + 1
                    resume = min(resume, k)
            i = resume
        return moves[end] if moves[end] != 999 else -1
