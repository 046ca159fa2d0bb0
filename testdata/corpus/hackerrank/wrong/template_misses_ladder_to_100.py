# bug: It tests for square 100 before applying the jump, so arriving there by ladder is not counted as finishing.
# true: too-high no-route misses-ladder-to-100 slip:13
import os


def quickestWayUp(ladders, snakes):
    paths = {a: b for a, b in ladders + snakes}
    queue, seen = [(1, 0)], {1}
    while queue:
        square, rolls = queue.pop(0)
        for die in range(1, 7):
            nxt = square + die
            if nxt == 100:
                return rolls + 1
            nxt = paths.get(nxt, nxt)
            if nxt < 100 and nxt not in seen:
                seen.add(nxt)
                queue.append((nxt, rolls + 1))
    return -1


if __name__ == '__main__':
    fptr = open(os.environ['OUTPUT_PATH'], 'w')
    for t_itr in range(int(input())):
        ladders = [list(map(int, input().split())) for _ in range(int(input()))]
        snakes = [list(map(int, input().split())) for _ in range(int(input()))]
        fptr.write(str(quickestWayUp(ladders, snakes)) + '\n')
    fptr.close()
