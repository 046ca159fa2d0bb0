class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        flat = [0]
        rev = False
        for row in board[::-1]:
            if rev: flat += row[::-1]
            else: flat += row
            rev = not rev
        # print(flat)
        goal = len(flat) - 1
        been = {1}
        todo = collections.deque([(1, 0)])
        ans = float('inf')
        while todo:
            cell, k = todo.popleft()
            if cell == goal:
                ans = min(ans, k)
                continue
            for nei in range(cell + 1, cell + 7):
                if nei > goal or nei in been:
                    continue
                been.add(nei)
                if flat[nei] == -1:
                    todo.append((nei, k + 1))
                elif flat[nei] not in been or flat[nei] == nei:
                    been.add(flat[nei])
                    todo.append((flat[nei], k + 1))
        return -1 if ans == float('inf') else ans
