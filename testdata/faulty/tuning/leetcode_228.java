class Solution {
    static int min=Integer.MAX_VALUE;
    public int snakesAndLadders(int[][] board) {
        int n=board.length;
        int arr[]=new int[n*n+1];
        int idx=1;
        for(int i=n-1;i>=0;i--)
        {
            for(int j=0;j<n;j++)
            {
                arr[idx++]=board[i][j];
            }
        }
        int vis[]=new int[n*n+1];
        Arrays.fill(vis,1000);
        helper(arr,1,0,vis);
        if(min==Integer.MAX_VALUE) return -1;
        return min;
    }
    public static void helper(int arr[],int pos,int cnt,int vis[])
    {
        if(cnt>=min || cnt>=vis[pos]) return;
        vis[pos]=cnt;
        if(pos==arr.length-1)
        {
            min=cnt;
            return;
        }
        for(int i=1;i<6;i++)
        {
            if(pos+i>=arr.length) break;
            if(arr[pos+i]==-1) helper(arr,pos+i,cnt+1,vis);
            else helper(arr,arr[pos+i],cnt+1,vis);
        }
    }
}
