class Solution {
    static final int INF = (int) 1e9;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int arr[] = new int[n*n + 1];
        int idx = 1;
        for(int i=n-1, c=0, step=1; i>=0; i--, step=-step, c+=step){
            for(; c>=0 && c<n; c+=step) arr[idx++] = board[i][c];
        }
        // System.out.println(Arrays.toString(arr));

        int dp[] = new int[n*n + 1];
        Arrays.fill(dp, INF);
        dp[1] = 0;

        boolean updated;
        do{
            updated = false;
            for(int i=1; i<n*n; i++){
                if(dp[i]==INF) continue;
                for(int k=1; k<=n && i+k<=n*n; k++){
                    int dest = arr[i+k]>0 ? arr[i+k] : i+k;
                    if(dp[dest] > dp[i]+1){
                        dp[dest] = dp[i]+1; updated = true;
                    }
                }
            }
        }while(updated);

        return dp[n*n];
    }
}
