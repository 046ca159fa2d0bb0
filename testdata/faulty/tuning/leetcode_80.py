class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        N = len(board)

        def locate(label):
            up = (label - 1) // N
            across = (label - 1) % N
            if up % 2 == 1:
                across = N - 1 - across
            return (N - 1 - up, across)

        def walk(r, c):
            dc = 1 if r % 2 == 0 else -1
            if 0 <= c + dc < N:
                return r, c + dc
            return r - 1, c

        finish = locate(N * N)
        frontier = {(N - 1, 0)}
        seen = set(frontier)
        turns = 0

        while frontier:
            if finish in frontier:
                return turns
            reached = set()
            for r, c in frontier:
                for _ in range(6):
                    r, c = walk(r, c)
                    if r < 0:
                        break
                    if board[r][c] > 0:
                        reached.add(locate(board[r][c]))
                    else:
                        reached.add((r, c))
            frontier = reached - seen
            seen |= frontier
            turns += 1
        return -1
