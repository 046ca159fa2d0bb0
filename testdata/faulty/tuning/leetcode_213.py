from collections import deque, defaultdict

class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        '''
        plan:
        - number the squares
        - bfs from 1, remember parents
        - walk the parents back to count moves
        '''
        side = len(board)
        win = side ** 2
        warp = defaultdict(lambda: -1)
        r, c, dc = side - 1, 0, 1
        for num in range(1, win + 1):
            warp[num] = board[r][c]
            if 0 <= c + dc < side:
                c += dc
            else:
                r, dc = r - 1, -dc

        came_from = {1: None}
        line = deque([1])
        while line and win not in came_from:
            at = line.popleft()
            for stop in range(at + 1, min(at + 7, win + 1)):
                if stop in came_from:
                    continue
                if warp[stop] != -1:
                    stop = warp[stop]
                if stop not in came_from:
                    came_from[stop] = at
                    line.append(stop)

        if win not in came_from:
            return -1
        route = []
        while win != 1:
            route.append(win)
            win = came_from[win]
        return len(route)
