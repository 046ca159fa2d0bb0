from collections import defaultdict


class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        flat = [None]
        for i, row in enumerate(board[::-1]):
            flat += row[::-1] if i % 2 else row
        N = len(flat) - 1

        fwd, bwd = defaultdict(set), defaultdict(set)
        for u in range(1, N):
            for v in range(u + 1, min(N, u + 6) + 1):
                w = v if flat[v] < 0 else flat[v]
                fwd[u].add(w)
                bwd[w].add(u)

        begin, end = {1}, {N}
        seenA, seenB = {1}, {N}
        steps = 0
        while begin and end:
            if len(begin) > len(end) + 6:
                begin, end = end, begin
                seenA, seenB = seenB, seenA
            steps += 1
            temp = set()
            for u in begin:
                for w in fwd[u]:
                    if w in end:
                        return steps
                    if w not in seenA:
                        seenA.add(w)
                        temp.add(w)
            begin = temp
        return -1
