class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n=board.size();
        vector<int> a;
        bool ltr=true;
        for(int i=n-1;i>=0;i--){
            if(ltr) for(int j=0;j<n;j++) a.push_back(board[i][j]);
            else for(int j=n-1;j>=0;j--) a.push_back(board[i][j]);
            ltr=!ltr;
        }
        int sz=n*n;
        //tabulation
        vector<int> dp(sz,INT_MAX);
        dp[0]=0;
        for(int it=0;it<sz;it++){
            for(int i=0;i<sz;i++){
                int take=dp[i]+1;
                for(int k=1;k<=6 && i+k<sz;k++){
                    int t=(a[i+k]==-1)?i+k:a[i+k]-1;
                    dp[t]=min(dp[t],take);
                }
            }
        }
        if(dp[sz-1]>=1e9) return -1;
        return dp[sz-1];
    }
};
