class Solution:
    def build(self, board):
        n = len(board)
        nums = []
        for i in range(n):
            r = list(range(i*n+1, i*n+n+1))
            if i%2 != 0:
                r = r[::-1]
            nums.insert(0, r)
        tele = {}
        for a, b in zip(nums, board):
            for x, y in zip(a, b):
                tele[x] = x if y == -1 else y
        return tele

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        tele = self.build(board)
        end = len(tele)
        routes = collections.deque()
        routes.append([1])
        while routes:
            route = routes.popleft()
            here = route[-1]
            for d in range(1, 7):
                if here+d not in tele:
                    break
                there = tele[here+d]
                if there == end:
                    return len(route)
                if there not in route:
                    routes.append(route+[there])
        return -1
