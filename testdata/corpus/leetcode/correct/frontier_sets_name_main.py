from typing import List


class Solution:
    def value(self, label: int) -> int:
        row, col = divmod(label - 1, self.n)
        v = self.board[-1 - row][-1 - col if row % 2 else col]
        return label if v == -1 else v

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        self.board, self.n = board, len(board)
        end = self.n ** 2
        seen, frontier, rolls = {1}, {1}, 0
        while frontier:
            if end in frontier:
                return rolls
            frontier = {self.value(s + d) for s in frontier
                        for d in range(1, 7) if s + d <= end} - seen
            seen |= frontier
            rolls += 1
        return -1


if __name__ == "__main__":
    assert Solution().snakesAndLadders([[-1, -1], [-1, 3]]) == 1
    print("ok")
