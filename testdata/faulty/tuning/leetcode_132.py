from collections import defaultdict, deque


class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)
        T = n * n
        fwd, bwd = defaultdict(list), defaultdict(list)
        for a in range(1, T):
            for b in range(a + 1, min(a + 6, T) + 1):
                r, c = divmod(b - 1, n)
                v = board[~r][~c if r % 2 else c]
                to = b if v == -1 else v
                fwd[a].append(to)
                bwd[to].append(a)

        me = (deque([1]), {1: 0}, fwd)
        you = (deque([T]), {T: 0}, bwd)
        while me[0] and you[0]:
            q, mine, g = me
            theirs = you[1]
            u = q.popleft()
            for w in g[u]:
                if w in theirs:
                    return mine[u] + 1 + theirs[w]
                if w not in mine:
                    mine[w] = mine[u] + 1
                    q.append(w)
            me, you = you, me
        return -1
