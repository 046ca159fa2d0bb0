# bug: The visited set is a class attribute, so squares seen on an earlier board stay blocked.
# true: keeps-state too-high no-route keeps-state:4
class Solution:
    visited = set()

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        queue = collections.deque([(1, 0)])
        while queue:
            pos, steps = queue.popleft()
            for new in range(pos + 1, min(pos + 6, n * n) + 1):
                r, c = divmod(new - 1, n)
                val = board[n - 1 - r][n - 1 - c if r % 2 else c]
                if val != -1:
                    new = val
                if new == n * n:
                    return steps + 1
                if new not in self.visited:
                    self.visited.add(new)
                    queue.append((new, steps + 1))
        return -1
