import sys
import collections

def read():
    return list(map(int, sys.stdin.readline().split()))

L, S = read()
portal = dict(read() for _ in range(L + S))

seen = {1}
frontier = [1]
rolls = 0
while 100 not in seen and frontier:
    rolls += 1
    upcoming = []
    for cell in frontier:
        for pip in range(1, 6):
            spot = cell + pip
            if spot > 100 or spot in seen: continue
            seen.add(spot)
            upcoming.append(spot)
            if spot in portal and portal[spot] not in seen:
                seen.add(portal[spot])
                upcoming.append(portal[spot])
    frontier = upcoming
print(rolls)
