class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        size=len(board)
        jump={}
        num=1
        flip=False
        for row in board[::-1]:
            if flip:
                row=row[::-1]
            for x in row:
                if x!=-1:
                    jump[num]=x
                num+=1
            flip=not flip
        q=deque([(1,0)])
        seen={1}
        while q:
            pos,cnt=q.popleft()
            if pos==size*size:
                return cnt
            for k in range(1,7):
                nxt=pos+k
                if nxt>size*size or nxt in seen:
                    continue
                if nxt in jump:
                    nxt=jump[nxt]
                if nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt,cnt+1))
        return -1
