class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        path = []
        for idx, row in enumerate(reversed(board)):
            path.extend(row if idx % 2 == 0 else reversed(row))
        end = len(path) - 1

        @lru_cache(None)
        def fewest(i):
            if i == end:
                return 0
            options = []
            for j in range(i + 1, min(i + 6, end) + 1):
                if path[j] == -1:
                    options.append(fewest(j))
                else:
                    options.append(fewest(path[j] - 1))
            return 1 + min(options)

        res = fewest(0)
        return res if res < float('inf') else -1
