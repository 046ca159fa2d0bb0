class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> arr(1, -1);
        bool ltr = true;
        for(int i=n-1;i>=0;i--){
            if(ltr) for(int j=0;j<n;j++) arr.push_back(board[i][j]);
            else for(int j=n-1;j>=0;j--) arr.push_back(board[i][j]);
            ltr = !ltr;
        }
        // dp[i] = min moves to reach i
        vector<int> dp(n*n+1, 1e9);
        dp[1] = 0;
        for(int i=1;i<n*n;i++){
            if(dp[i]==1e9) continue;
            for(int k=1;k<=6 && i+k<=n*n;k++){
                int to = i+k;
                if(arr[to]!=-1) to = arr[to];
                dp[to] = min(dp[to], dp[i]+1);
            }
        }
        // for(auto x:dp) cout<<x<<" ";
        return dp[n*n]==1e9 ? -1 : dp[n*n];
    }
};
