# bug: It queues both the square rolled onto and the jump's end, so every snake and ladder is optional.
# true: extra-output stands-on-snake skips-ladder unreachable too-low optional-jumps rests-on-jump:11
class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        graph = defaultdict(list)
        for s in range(1, n * n):
            for t in range(s + 1, min(s + 6, n * n) + 1):
                r, c = divmod(t - 1, n)
                v = board[n - r - 1][c if r % 2 == 0 else n - c - 1]
                graph[s].append(t)
                if v != -1:
                    graph[s].append(v)
        level, seen, ans = {1}, {1}, 0
        while level:
            print(ans, level)
            if n * n in level:
                return ans
            level = {t for s in level for t in graph[s]} - seen
            seen.update(level)
            ans += 1
        return -1
