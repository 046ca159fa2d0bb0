class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n=len(board)
        arr=[]
        for i in range(n):
            temp=list(board[n-1-i])
            if i%2==1:
                temp.reverse()
            arr.extend(temp)
        old=[float('inf')]*len(arr)
        old[0]=0
        # same idea as cheapest flights within k stops
        for _ in range(n):
            new=old[:]
            for i in range(len(arr)):
                for j in range(i+1,i+6):
                    if j>=len(arr):
                        continue
                    if arr[j]==-1:
                        new[j]=min(new[j],old[i]+1)
                    else:
                        new[arr[j]-1]=min(new[arr[j]-1],old[i]+1)
            old=new
        if old[-1]==float('inf'):
            return -1
        else:
            return old[-1]
