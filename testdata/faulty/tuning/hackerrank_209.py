import sys


class QueueEntry(object):
    def __init__(self, v=0, dist=0):
        self.v = v
        self.dist = dist


def getMinDiceThrows(move, N):
    visited = [False] * N
    visited[0] = True
    queue = []
    qe = QueueEntry(0, 0)

    while qe.v != N - 1:
        j = qe.v + 1
        while j <= qe.v + 6 and j < N:
            if not visited[j]:
                visited[j] = True
                a = QueueEntry()
                a.dist = qe.dist + 1
                a.v = move[j] if move[j] != -1 else j
                queue.append(a)
            j += 1
        qe = queue.pop(0)

    return qe.dist


data = iter(sys.stdin.read().split())
tests = int(next(data))
for _ in range(tests):
    moves = [-1] * 100
    for _ in range(int(next(data))):
        bottom, top = int(next(data)), int(next(data))
        moves[bottom] = top
    for _ in range(int(next(data))):
        head, tail = int(next(data)), int(next(data))
        moves[head] = tail
    print(getMinDiceThrows(moves, 100))
