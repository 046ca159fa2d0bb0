import sys
from queue import Queue

class Node:
    def __init__(self, num, cnt):
        self.num = num
        self.cnt = cnt

def bfs():
    que = Queue()
    que.put(Node(1, 0))
    seen = {1}
    while not que.empty():
        cur = que.get()
        if cur.num == 100:
            return cur.cnt
        for dice in range(1, 7):
            nxt = cur.num + dice
            if nxt > 100: continue
            if board[nxt] == -1: continue
            if board[nxt] > 0:
                nxt = board[nxt]
            if nxt not in seen:
                seen.add(nxt)
                que.put(Node(nxt, cur.cnt + 1))
    return 0

N, M = map(int, sys.stdin.readline().split())
board = [0] * 101
# 사다리 입력
for _ in range(N):
    x, y = map(int, sys.stdin.readline().split())
    board[x] = y
# 뱀 입력
for _ in range(M):
    u, v = map(int, sys.stdin.readline().split())
    board[u] = -1

print(bfs())
