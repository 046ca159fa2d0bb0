from typing import Dict, List

GOAL = 100
UNKNOWN = 10 ** 9


def read_links() -> Dict[int, int]:
    count = sum(int(tok) for tok in input().split())
    links = {}
    for _ in range(count):
        src, dst = (int(tok) for tok in input().split())
        links[src] = dst
    return links


def sweep(cost: List[int], links: Dict[int, int]) -> None:
    for cell in range(2, GOAL + 1):
        before = [cost[p] for p in range(max(1, cell - 6), cell) if p not in links]
        if before:
            cost[cell] = min(cost[cell], min(before) + 1)
        if cell in links:
            cost[links[cell]] = min(cost[links[cell]], cost[cell])


links = read_links()
cost = [UNKNOWN] * (GOAL + 1)
cost[1] = 0
while True:
    previous = cost
    sweep(cost, links)
    if previous == cost:
        break
print(cost[GOAL])
