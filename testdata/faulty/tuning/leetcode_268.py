from collections import defaultdict


class Solution:
    def build(self, board):
        n = len(board)
        fwd, back = defaultdict(set), defaultdict(set)
        for src in range(1, n * n):
            for hit in range(src + 1, min(src + 7, n * n + 1)):
                r, c = divmod(hit - 1, n)
                cell = board[~r][~c if r & 1 else c]
                dst = cell if cell > 0 else hit
                fwd[src].add(dst)
                back[hit].add(src)
        return fwd, back

    def expand(self, layer, edges, seen):
        fresh = set()
        for node in layer:
            fresh |= edges[node] - seen
        seen |= fresh
        return fresh

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        fwd, back = self.build(board)
        end = len(board) ** 2
        head, tail = {1}, {end}
        seen_head, seen_tail = {1}, {end}
        rolls = 0
        # meet in the middle
        while head and tail:
            if len(head) <= len(tail):
                head = self.expand(head, fwd, seen_head)
            else:
                tail = self.expand(tail, back, seen_tail)
            rolls += 1
            if seen_head & seen_tail:
                return rolls
        return -1
