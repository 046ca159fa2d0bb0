class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        d = {}
        count = 1
        rev = False
        for i in range(n-1,-1,-1):
            temp = board[i]
            if rev == True:
                temp = temp[::-1]
            for x in temp:
                if x != -1:
                    d[count] = x
                count += 1
            rev = not rev
        #print(d)

        q = [[1,0]]
        visited = [1]
        while len(q) != 0:
            pos, moves = q.pop(0)
            if pos == n*n:
                return moves
            for i in range(1,6):
                new = pos + i
                if new > n*n:
                    break
                used = []
                while new in d and new not in used:
                    used.append(new)
                    new = d[new]
                if new not in visited:
                    visited.append(new)
                    q.append([new,moves+1])
        return -1
