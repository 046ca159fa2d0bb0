from sortedcontainers import SortedList
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        last, todo, seen = len(cells) - 1, SortedList([(0, 1)]), {1}
        while todo:
            rolls, at = todo.pop(0)
            if at == last:
                return rolls
            for to in range(at + 1, min(at + 6, last) + 1):
                to = to if cells[to] == -1 else cells[to]
                if to not in seen:
                    seen.add(to)
                    todo.add((rolls + 1, to))
        return -1
