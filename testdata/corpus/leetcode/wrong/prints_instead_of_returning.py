# bug: It prints the answer instead of returning it, so the method always returns None.
# true: extra-output no-output same-answer unreachable slip:18
class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        dist = [-1] * (n * n + 1)
        dist[1] = 0
        todo = [1]
        while todo:
            x = todo.pop(0)
            for y in range(x + 1, min(x + 7, n * n + 1)):
                r, c = divmod(y - 1, n)
                v = board[-r - 1][-c - 1 if r % 2 else c]
                z = v if v > 0 else y
                if dist[z] == -1:
                    dist[z] = dist[x] + 1
                    todo.append(z)
        print(dist[-1])
