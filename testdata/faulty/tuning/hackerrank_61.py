def read_links(table, pick_from, pick_to):
    for _ in range(int(input())):
        ends = input().split()
        table[int(pick_from(ends))] = int(pick_to(ends))


def bfs(table):
    seen = [False] * 101
    seen[1] = True
    todo = [(1, 0)]
    while todo:
        here, k = todo.pop(0)
        if here == 100:
            return k
        for there in range(here + 1, here + 7):
            if there > 100:
                break
            there = table[there]
            if not seen[there]:
                seen[there] = True
                todo.append((there, k + 1))
    return -1


for case in range(int(input())):
    table = list(range(101))
    read_links(table, min, max)   # ladders go up
    read_links(table, max, min)   # snakes go down
    print(bfs(table))
