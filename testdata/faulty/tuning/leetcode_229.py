class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        end = n * n

        def neighbours(s: int):
            for t in range(s + 1, min(end, s + 6) + 1):
                a, b = divmod(t - 1, n)
                x = board[~a][~b if a % 2 else b]
                yield t if x < 0 else x

        # two-ended search, always grow the smaller side
        beginSet, endSet = {1}, {end}
        used = {1, end}
        length = 0
        while beginSet and endSet:
            if len(beginSet) > len(endSet):
                beginSet, endSet = endSet, beginSet
            length += 1
            nxt = {w for word in beginSet for w in neighbours(word)}
            if nxt & endSet:
                return length
            beginSet = nxt - used
            used |= nxt
        return -1
