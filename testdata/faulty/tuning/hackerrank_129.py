def one_game():
    dest = [i for i in range(101)]
    for part in ("ladders", "snakes"):
        for _ in range(int(input())):
            frm, to = [int(w) for w in input().split()]
            dest[frm] = to

    # left[s] is how many throws are still needed from s
    left = [1000] * 101
    left[100] = 0
    changed = True
    while changed:
        changed = False
        for s in range(99, 0, -1):
            options = [left[dest[t]] + 1 for t in range(s + 1, min(s + 6, 100) + 1)]
            new = min(options + [left[s]])
            changed = new < left[s]
            left[s] = new
    return left[1]


games = int(input())
out = []
while games > 0:
    out.append(one_game())
    games -= 1
for o in out:
    print(o)
