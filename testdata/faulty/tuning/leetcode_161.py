from collections import deque

class Node:
    def __init__(self, square, prev):
        self.square = square
        self.prev = prev
        self.depth = 0 if prev is None else prev.depth + 1

class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        flat = [-1]
        for i, row in enumerate(board[::-1]):
            flat += row if i % 2 == 0 else row[::-1]
        used = [False] * (n * n + 1)
        used[1] = True
        q = deque([Node(1, None)])
        while q:
            node = q.pop()
            if node.square == n * n:
                return node.depth
            for k in range(1, 7):
                land = node.square + k
                if land > n * n:
                    continue
                dest = flat[land] if flat[land] != -1 else land
                if used[dest]:
                    continue
                used[land] = True
                q.append(Node(dest, node))
        return -1
