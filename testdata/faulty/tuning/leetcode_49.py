class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        flat = []
        for i, row in enumerate(reversed(board)):
            flat.extend(reversed(row) if i % 2 else row)
        size = len(flat)

        def settle(i):
            passed = set()
            while flat[i] != -1 and i not in passed:
                passed.add(i)
                i = flat[i] - 1
            return i

        edges = [(i, settle(j)) for i in range(size) for j in range(i + 1, min(i + 7, size))]
        need = [size] * size
        need[-1] = 0
        while True:
            before = need[:]
            for a, b in edges[::-1]:
                need[a] = min(need[a], need[b] + 1)
            if need == before:
                break
        return need[0] if need[0] < size else -1
