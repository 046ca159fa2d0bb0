import heapq
import math
import sys
from dataclasses import dataclass, field
from collections import defaultdict


@dataclass(order=True)
class Node:
    f: int
    g: int = field(compare=False)
    cell: int = field(compare=False)


def h(cell):
    # 남은 칸 기준 예상 횟수
    return math.ceil((100 - cell) / 6)


def a_star(warp):
    open_list = [Node(h(1), 0, 1)]
    g_score = defaultdict(lambda: math.inf)
    g_score[1] = 0
    while open_list:
        node = heapq.heappop(open_list)
        if node.cell == 100:
            return node.g
        for step in range(node.cell + 1, min(node.cell + 6, 100) + 1):
            child = warp[step] or step
            g = node.g + 1
            if g < g_score[child]:
                g_score[child] = g
                heapq.heappush(open_list, Node(g + h(child), g, child))
    return -1


rows = [list(map(int, s.split())) for s in sys.stdin if s.strip()]
warp = [0] * 101
for src, dst in rows[1:]:
    warp[src] = dst
print(a_star(warp))
