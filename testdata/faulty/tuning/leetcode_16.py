class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        flat = [0]
        for i, row in enumerate(board[::-1]):
            flat += row[::-1] if i & 1 else row
        last = len(flat) - 1

        used = set([1])
        todo = collections.deque([1])
        steps = 0
        while todo:
            for _ in range(len(todo)):
                cur = todo.popleft()
                if cur == last:
                    return steps
                for x in range(cur + 1, cur + 7):
                    if x > last or x in used:
                        continue
                    used.add(x)
                    if flat[x] == -1:
                        todo.append(x)
                    elif flat[x] not in used:
                        used.add(flat[x])
                        todo.append(flat[x])
            steps += 1
        return -1
