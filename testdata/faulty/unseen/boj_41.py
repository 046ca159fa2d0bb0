import heapq
import sys


def main():
    nums = list(map(int, sys.stdin.read().split()))[2:]
    jumps = dict(zip(nums[::2], nums[1::2]))
    targets = list(jumps.items()) + [(100, 100)]

    def walk(a, b):
        return (b - a + 5) // 6

    done = set()
    heap = [(0, 1)]
    while heap:
        rolls, at = heapq.heappop(heap)
        if at == 100:
            return rolls
        if at in done:
            continue
        done.add(at)
        for start, end in targets:
            if start > at:
                heapq.heappush(heap, (rolls + walk(at, start), end))


print(main())
