class Solution:
    def snakesAndLadders(self, board) -> int:
        arr = []
        flag = 0
        while board:
            row = board.pop()
            if flag: row.reverse()
            arr = arr + row
            flag = 1 - flag
        size = len(arr)
        tokens = [1]
        for turn in range(1, size + 1):
            new = []
            for t in tokens:
                for i, val in enumerate(arr[t:t+6]):
                    if val == -1:
                        new.append(t + i + 1)
                    else:
                        new.append(val)
            if size in new:
                return turn
            # was getting TLE, only need the leading ones
            tokens = sorted(set(new))[-6:]
            # print(turn, tokens)
        return -1
