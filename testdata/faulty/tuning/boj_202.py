import sys

data = list(map(int, sys.stdin.read().split()))
link = dict(zip(data[2::2], data[3::2]))
failed = set()


def can(pos, left):
    # left번 안에 도착 가능한가
    if pos == 100:
        return True
    if left == 0 or (pos, left) in failed:
        return False
    for d in (6, 5, 4, 3, 2, 1):
        nxt = pos + d
        if nxt > 100:
            continue
        ok = can(link.get(nxt, nxt), left - 1)
        if not ok:
            failed.add((link.get(nxt, nxt), left - 1))
        return ok
    return False


for limit in range(1, 101):
    if can(1, limit):
        break
print(limit)
