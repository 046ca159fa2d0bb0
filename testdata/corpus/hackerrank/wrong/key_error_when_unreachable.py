# bug: It looks up square 100 without checking that it was reached, and raises KeyError when there is no route.
# true: crash unreachable
# line: 22
import sys
from collections import deque

nums = map(int, sys.stdin.read().split())
for case in range(next(nums)):
    board = list(range(101))
    for _ in range(2):
        for _ in range(next(nums)):
            start = next(nums)
            board[start] = next(nums)
    cost = {1: 0}
    todo = deque([1])
    while todo:
        here = todo.popleft()
        for there in board[here + 1:here + 7]:
            if there not in cost:
                cost[there] = cost[here] + 1
                todo.append(there)
    print(cost[100])
