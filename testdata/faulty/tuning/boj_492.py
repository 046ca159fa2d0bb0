# 칸 전체 말고 사다리/뱀만 정점으로 본다
n, m = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n + m)]
items.append((100, 100))
items.sort()


def walk(a, b):
    gap = b - a
    return gap // 6 + 1


best = {1: 0}
todo = {1}
while todo:
    here = min(todo, key=best.get)
    todo.remove(here)
    for s, e in items:
        if s <= here:
            continue
        c = best[here] + walk(here, s)
        if e not in best or c < best[e]:
            best[e] = c
            todo.add(e)

print(best[100])
