class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        arr = []
        flip = False
        while board:
            row = board.pop()
            if flip:
                row.reverse()
            arr.extend(row)
            flip = not flip
        L = len(arr)

        # need[i] -> rolls left from index i, repeat until stable
        need = [9999] * L
        need[-1] = 0
        updated = True
        while updated:
            for i in range(L - 2, -1, -1):
                updated = False
                options = []
                for j in range(i + 1, min(i + 7, L)):
                    if arr[j] == -1:
                        options.append(need[j])
                    else:
                        options.append(need[arr[j] - 1])
                if min(options) + 1 < need[i]:
                    need[i] = min(options) + 1
                    updated = True

        if need[0] == 9999:
            return -1
        else:
            return need[0]
