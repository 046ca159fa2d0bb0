class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n=len(board)
        # step 1: number the squares
        num=[[0]*n]*n
        k=0
        cols=list(range(n))
        for i in range(n-1,-1,-1):
            for j in cols:
                k+=1
                num[i][j]=k
            cols.reverse()

        # step 2: find snakes & ladders
        d={}
        for i in range(n):
            for j in range(n):
                if board[i][j]!=-1:
                    d[num[i][j]]=board[i][j]

        # step 3: value iteration
        V={s:1000 for s in range(1,k+1)}
        V[k]=0
        while True:
            old=dict(V)
            for s in range(k-1,0,-1):
                for t in range(s+1,min(k,s+6)+1):
                    V[s]=min(V[s],1+V[d.get(t,t)])
            if old==V:
                break
        return V[1] if V[1]<1000 else -1
