N, M = map(int, input().split())
jumps = [tuple(map(int, input().split())) for _ in range(N + M)]

FULL = (1 << 101) - 1
GOAL = 1 << 100


def roll(state):
    moved = 0
    for k in range(1, 7):
        moved |= state << k
    moved &= FULL
    result = moved
    for s, e in jumps:
        if moved >> s & 1:
            result |= 1 << e
        result ^= 1 << s
    return result


state = 1 << 1
ans = 0
while not state & GOAL:
    state = roll(state)
    ans += 1
print(ans)
