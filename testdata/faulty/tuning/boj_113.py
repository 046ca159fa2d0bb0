from collections import deque


def solve(portal):
    dq = deque()
    dq.append((1, 0))
    while dq:
        pos, rolls = dq.popleft()
        for step in (6, 5, 4, 3, 2, 1):
            target = pos + step
            if target > 100:
                continue
            target = portal.get(target, target)
            if target == 100:
                return rolls + 1
            dq.append((target, rolls + 1))


if __name__ == "__main__":
    N, M = map(int, input().split())
    portal = {}
    for _ in range(N + M):
        s, e = map(int, input().split())
        portal[s] = e
    print(solve(portal))
