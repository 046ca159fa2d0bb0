import sys
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        dist = [-1] * 101
        dist[1] = 0
        q = deque([1])
        while q:
            now = q.popleft()
            for nxt in board[now + 1:now + 7]:
                if dist[nxt] == -1:
                    dist[nxt] = dist[now] + 1
                    q.append(nxt)
        return dist[100]


if __name__ == "__main__":
    n, m = map(int, sys.stdin.readline().split())
    board = list(range(101))
    for _ in range(n + m):
        x, y = map(int, sys.stdin.readline().split())
        board[x] = y
    print(Solution().snakesAndLadders(board))
