class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        length = len(board)
        board.reverse()
        jumps = {}
        label = 1
        for r in range(length):
            cols = range(length) if r % 2 == 0 else reversed(range(length))
            for c in cols:
                if board[r][c] > 0:
                    jumps[label] = board[r][c]
                label += 1

        visit = set([1])
        queue = collections.deque()
        queue.append([1, 0])  # [square, moves]
        while queue:
            square, moves = queue.popleft()
            for i in range(1, 7):
                landing = square + i
                if landing > length ** 2 or landing in visit:
                    continue
                final = jumps.get(landing, landing)
                if final == length ** 2:
                    return moves + 1
                if final not in visit:
                    visit.add(final)
                    queue.append([final, moves + 1])
        return -1
