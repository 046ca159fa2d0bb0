import sys
from collections import deque


def solve(portal):
    rolls = {1: 0}
    todo = deque([1])
    while todo:
        here = todo.popleft()
        for there in range(here + 1, min(here + 6, 100) + 1):
            if there in rolls:
                continue
            rolls[there] = rolls[here] + 1
            try:
                end = portal[there]
            except KeyError:
                todo.append(there)
            else:
                rolls[end] = rolls[there]
                todo.append(end)
    return rolls[100]


if __name__ == "__main__":
    n, m, *rest = map(int, sys.stdin.read().split())
    portal = dict(zip(rest[::2], rest[1::2]))
    # print(f"{portal=}")
    print(f"{solve(portal)}")
