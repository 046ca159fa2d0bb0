class Solution:
    def findPos(self, num, n):
        q = num // n
        rem = num % n
        if rem == 0:
            x = n - q
            y = n - 1
        else:
            x = n - q - 1
            if q % 2 == 0:
                y = rem - 1
            else:
                y = n - rem
        return x, y

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        target = n * n
        queue = []
        queue.append((1, 0))
        vis = [False] * (target + 1)
        while queue:
            cur, ans = queue.pop(0)
            for i in range(cur + 1, cur + 7):
                if i > target:
                    break
                if i == target:
                    return ans + 1
                if vis[i] == True:
                    continue
                vis[i] = True
                x, y = self.findPos(i, n)
                if board[x][y] == -1:
                    queue.append((i, ans + 1))
                else:
                    queue.append((board[x][y], ans + 1))
        return -1
