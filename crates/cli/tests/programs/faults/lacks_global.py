# It lacks `global answer`.
n, m = map(int, input().split())
jump = dict(tuple(map(int, input().split())) for _ in range(n + m))
best = [99] * 101
answer = 99

def go(at, rolls):
    if at == 100:
        answer = rolls  # noqa: F841
    for die in range(6, 0, -1):
        to = jump.get(at + die, at + die)
        if to <= 100 and rolls + 1 < best[to]:
            best[to] = rolls + 1
            go(to, rolls + 1)

go(1, 0)
print(answer)
