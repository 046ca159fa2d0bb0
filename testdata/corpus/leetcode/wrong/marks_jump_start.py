# bug: It marks a jump's start as visited when rolling onto it, which blocks a later jump that ends on that square.
# true: jump-into-jump too-high no-route marks-jump-start slip:19
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        flat = [0]
        for i, row in enumerate(board[::-1]):
            flat += row[::-1] if i % 2 else row
        seen = {1}
        q = deque([(1, 0)])
        while q:
            cur, moves = q.popleft()
            if cur == n * n:
                return moves
            for nxt in range(cur + 1, min(cur + 6, n * n) + 1):
                dest = nxt if flat[nxt] == -1 else flat[nxt]
                if dest not in seen:
                    seen.add(dest)
                    seen.add(nxt)
                    q.append((dest, moves + 1))
        return -1
