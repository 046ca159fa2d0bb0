class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        line = [None]
        flip = False
        for row in board[::-1]:
            line += row[::-1] if flip else row
            flip = not flip
        top = len(line) - 1

        def exits(x):
            return [y if line[y] < 0 else line[y] for y in range(x + 1, min(top, x + 6) + 1)]

        # grow the set of winning squares outwards from the goal
        winning = {top}
        waiting = list(range(1, top))
        for turn in range(1, top + 1):
            found = []
            for x in waiting:
                if any(y in winning for y in exits(x)):
                    found.append(x)
                    waiting.remove(x)
            if 1 in found:
                return turn
            if not found:
                break
            winning.update(found)
        return -1
