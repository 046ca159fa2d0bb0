import collections

class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        jumps = {}
        num = 1
        left_to_right = True
        for row in reversed(board):
            for v in (row if left_to_right else reversed(row)):
                if v != -1:
                    jumps[num] = v
                num += 1
            left_to_right = not left_to_right

        todo = collections.deque([(1, 0)])
        been = {1}
        while todo:
            at, used = todo.popleft()
            # close enough to finish
            if at + 6 >= n * n:
                return used + 1
            for roll in (1, 2, 3, 4, 5, 6):
                to = jumps.get(at + roll, at + roll)
                if to not in been:
                    been.add(to)
                    todo.append((to, used + 1))
        return -1
