import heapq
import sys


def read_board() -> dict[int, int]:
    data = iter(map(int, sys.stdin.read().split()))
    n, m = next(data), next(data)
    shortcuts = {}
    for _ in range(n):
        low, high = next(data), next(data)
        shortcuts[low] = high
    for _ in range(m):
        low, high = next(data), next(data)
        shortcuts[high] = low
    return shortcuts


def fewest_rolls(shortcuts: dict[int, int], start: int = 0, goal: int = 100) -> int:
    """Dijkstra where every roll costs one."""
    heap = [(0, start)]
    settled = set()
    while heap:
        rolls, square = heapq.heappop(heap)
        if square == goal:
            return rolls
        if square in settled:
            continue
        settled.add(square)
        for ahead in range(square + 1, min(square + 6, goal) + 1):
            heapq.heappush(heap, (rolls + 1, shortcuts.get(ahead, ahead)))
    return -1


print(fewest_rolls(read_board()))
